#include "app/cli/terminalcode.h"

#include "app/exchange/qrcode.h"
#include "model/base/lists.h"

#include <cstdio>
#include <unistd.h>

namespace remi::cli {

void showCodeOnTerminal(const QString &text, const QString &remark)
{
    if (!isatty(STDERR_FILENO))
        return;
    // Two rows of squares go to a line, in black on white whatever the terminal's colours are.
    const QrModules modules = qrModules(text);
    QString drawn;
    for (int y = 0; y < countOf(modules); y += 2) {
        drawn += "\033[30;107m";
        for (int x = 0; x < countOf(modules); ++x) {
            const bool below = y + 1 < countOf(modules) && modules[y + 1][x];
            drawn += modules[y][x] ? (below ? "█" : "▀") : (below ? "▄" : " ");
        }
        drawn += "\033[0m\n";
    }
    fputs(qUtf8Printable(drawn + remark + '\n'), stderr);
}

} // namespace remi::cli
