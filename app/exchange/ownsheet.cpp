#include "app/exchange/ownsheet.h"

#include "model/base/lists.h"

namespace remi {
namespace {

constexpr QChar winnerMark = u'★';

} // namespace

const QMap<QString, OwnWording> &ownWordings()
{
    static const QMap<QString, OwnWording> wordings{
        {"en", {{"Game", "Id", "Date", "Rules", "Round"}, "Total", "Filled in", "(cut short)", ','}},
        {"ro", {{"Joc", "Id", "Data", "Reguli", "Runda"}, "Total", "Completat", "(întrerupt)", ';'}},
        {"nb", {{"Spill", "Id", "Dato", "Regler", "Runde"}, "Poengsum", "Utfylt", "(avbrutt)", ';'}}};
    return wordings;
}

bool isOwnHeader(const GridRow &row)
{
    return std::ranges::any_of(ownWordings(), [&](const OwnWording &wording) {
        int column = 0;
        return std::ranges::all_of(wording.headings, [&](const QString &word) { return row.at(column++) == word; });
    });
}

bool isOwnFilledLabel(const QString &cell)
{
    return findBy(ownWordings(), cell, &OwnWording::filled) != nullptr;
}

bool takeCutShort(QString &rulesCell)
{
    // An id has no space, so the words follow the first one. Any later ones are a part of a winner's name.
    const qsizetype end = rulesCell.indexOf(' ');
    for (const OwnWording &wording : ownWordings()) {
        if (end > 0 && rulesCell.sliced(end + 1).startsWith(wording.cutShort)) {
            rulesCell.remove(end, wording.cutShort.size() + 1);
            return true;
        }
    }
    return false;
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
