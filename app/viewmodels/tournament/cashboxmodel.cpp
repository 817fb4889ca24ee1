#include "app/viewmodels/tournament/cashboxmodel.h"

#include "app/service/games.h"
#include "model/base/words.h"
#include "model/money/money.h"
#include "model/tournament/cash.h"

namespace remi {
namespace {

using LineKind = BoxLine::Kind;

BoxRow rowOf(const GameView &view, const BoxLine &line)
{
    const ClubSettings &club = view.game.settings.club;
    const auto times = [](qint64 count, int price) { return numberText(count) + " × " + numberText(price); };
    BoxRow row{.key = line.key, .amount = numberText(line.due), .ticked = line.ticked == line.due};
    switch (line.kind) {
    case LineKind::BuyIns:
        row.label = Tr::tr("Buy-ins");
        row.detail = times(entrantCount(view.state), club.buyIn);
        break;
    case LineKind::Rebuys:
        row.label = Tr::tr("Rebuys");
        row.detail = times(view.state.cash.value_or(Cash()).rebuyCount, club.rebuyPrice.value_or(club.buyIn));
        break;
    case LineKind::Club:
        row.label = line.due < 0 ? Tr::tr("From the treasurer") : Tr::tr("To the treasurer");
        row.detail = view.game.settings.prizes.empty() ? percentText(club.clubShare / 100.0) : QString();
        break;
    case LineKind::Prize:
        row.label = view.game.nameOf(line.seat);
        if (const int place = view.state.standings[line.seat].place; place > 0)
            row.detail = ordinalText(place);
        break;
    }
    if (const qint64 rest = line.due - line.ticked; line.ticked != 0 && rest != 0)
        row.detail =
            (rest > 0 ? Tr::tr("%1 more than was ticked") : Tr::tr("%1 goes back")).arg(numberText(std::abs(rest)));
    return row;
}

BoxRow headingFor(const BoxLine &line, const GameView &view)
{
    const Cash cash = view.state.cash.value_or(Cash());
    if (line.goesIn())
        return {.label = Tr::tr("Paid in"), .amount = numberText(cash.paidIn())};
    if (line.kind == LineKind::Club)
        return {.label = Tr::tr("Club's share"), .amount = numberText(cash.club)};
    return {.label = Tr::tr("Prizes"), .amount = view.state.cash ? numberText(cash.pool) : QString()};
}

} // namespace

void CashBoxModel::refresh()
{
    if (const auto view = viewGame(m_session.store(), m_game); m_session.accept(view))
        follow(*view);
}

void CashBoxModel::follow(const GameView &view)
{
    constexpr int sumsNamed = 3;
    const std::vector<BoxLine> lines = boxLines(view.game, view.state);
    QList<BoxRow> rows;
    QStringList open;
    QString heading;
    for (const BoxLine &line : lines) {
        if (const BoxRow head = headingFor(line, view); std::exchange(heading, head.label) != head.label)
            rows << head;
        rows << rowOf(view, line);
        if (!rows.last().ticked)
            open << rows.last().label;
    }
    // Until the first prize is won, the pool stands alone.
    if (view.state.cash && view.state.next && !findBy(lines, LineKind::Prize, &BoxLine::kind))
        rows << headingFor({LineKind::Prize}, view);
    m_rows->assign(rows);
    m_left = view.state.cash ? currencyText(100 * leftInBox(lines), m_session.currency()) : QString();
    m_outstanding = open.isEmpty()            ? QString()
                    : open.size() > sumsNamed ? Tr::tr("%n sum(s) still to tick", nullptr, countOf(open))
                                              : Tr::tr("Still to tick: %1").arg(open.join(", "));
    emit changed();
}

void CashBoxModel::toggle(const QString &key)
{
    const auto view = viewGame(m_session.store(), m_game);
    if (!m_session.accept(view))
        return;
    const std::vector<BoxLine> lines = boxLines(view->game, view->state);
    if (const BoxLine *line = findBy(lines, key, &BoxLine::key))
        m_session.accept(
            changeGame(m_session.store(), asSeen(*view), {.club = withTickToggled(view->game.settings.club, *line)}));
    emit m_session.dataChanged();
}

} // namespace remi
