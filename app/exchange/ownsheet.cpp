#include "app/exchange/ownsheet.h"

namespace remi {
namespace {

constexpr QChar winnerMark = u'★';

} // namespace

const QMap<QString, OwnWording> &ownWordings()
{
    static const QMap<QString, OwnWording> wordings{
        {"en", {{"Game", "Id", "Date", "Rules", "Round"}, "Total", ','}},
        {"ro", {{"Joc", "Id", "Data", "Reguli", "Runda"}, "Total", ';'}},
        {"nb", {{"Spill", "Id", "Dato", "Regler", "Runde"}, "Poengsum", ';'}}};
    return wordings;
}

bool isOwnHeader(const GridRow &row)
{
    return std::ranges::any_of(ownWordings(), [&](const OwnWording &wording) {
        int column = 0;
        return std::ranges::all_of(wording.headings, [&](const QString &word) { return row.at(column++) == word; });
    });
}

bool isOwnStartRow(const GridRow &row)
{
    return row.at(RoundColumn) == ownStartLabel;
}

QString rulesWithWinners(const QString &rulesId, QStringList winners)
{
    const QString mark = QString(' ') + winnerMark + ' ';
    winners.sort();
    return trimmedCell(rulesId + mark + winners.join(mark));
}

bool namesWinners(const QString &rulesCell)
{
    return rulesCell.contains(winnerMark);
}

} // namespace remi
