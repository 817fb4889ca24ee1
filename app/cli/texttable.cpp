#include "app/cli/texttable.h"

#include <QTextBoundaryFinder>

#include <numeric>

namespace remi::cli {
namespace {

bool takesTwoCells(char32_t character)
{
    constexpr char32_t firstEmoji = 0x1F300;
    constexpr char32_t lastEmoji = 0x1FAFF;
    const QChar::Script script = QChar::script(character);
    return script == QChar::Script_Han || script == QChar::Script_Hiragana || script == QChar::Script_Katakana ||
           script == QChar::Script_Hangul || (character >= firstEmoji && character <= lastEmoji);
}

qsizetype terminalWidth(const QString &text)
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    qsizetype width = 0;
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position())
        width += takesTwoCells(text.mid(start, 2).toUcs4().first()) ? 2 : 1;
    return width;
}

} // namespace

QString TextTable::text() const
{
    QList<qsizetype> widths;
    for (const QStringList &row : m_rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], terminalWidth(row[column]));
    }

    const QString gap = "  ";
    QStringList lines;
    for (QStringList row : m_rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString padding(widths[column] - terminalWidth(row[column]), ' ');
            row[column] = column < m_leftAligned ? row[column] + padding : padding + row[column];
        }
        QString line = row.join(gap);
        if (row.isEmpty())
            line.fill('-', std::accumulate(widths.begin(), widths.end(), gap.size() * (widths.size() - 1)));
        while (line.endsWith(' '))
            line.chop(1);
        lines << line;
    }
    return lines.join('\n');
}

} // namespace remi::cli
