#include "app/viewmodels/tournament/cashboxmodel.h"

#include "model/base/words.h"
#include "model/players/names.h"
#include "model/tournament/cash.h"

#include <ranges>

namespace remi {
namespace {

using LineKind = BoxLine::Kind;

BoxSum sumOf(const BoxLine &line, const QString &what)
{
    const qint64 rest = line.ticked == 0 ? 0 : line.due - line.ticked;
    const QString difference =
        rest == 0 ? QString() : (rest > 0 ? Tr::tr("%1 more") : Tr::tr("%1 goes back")).arg(numberText(std::abs(rest)));
    return {line.key, numberText(std::abs(line.due)), dotted({what, wholeMoneyText(std::abs(line.due)), difference}),
            difference, line.ticked == line.due};
}

QList<BoxRow> rowsOf(const Game &game, const std::vector<BoxLine> &lines)
{
    QList<BoxRow> rows;
    for (const BoxLine &line : lines) {
        if (line.kind == LineKind::Club)
            continue;
        const QString &name = game.nameOf(line.seat);
        BoxRow &row = !rows.isEmpty() && rows.last().name == name ? rows.last() : rows.emplace_back(BoxRow{name});
        if (line.kind == LineKind::BuyIn)
            row.buyIn = sumOf(line, Tr::tr("%1's buy-in").arg(name));
        else if (line.kind == LineKind::Rebuys)
            row.rebuys = sumOf(line, Tr::tr("%1's rebuys").arg(name));
        else
            row.prize = sumOf(line, Tr::tr("%1's prize").arg(name));
    }
    std::ranges::sort(rows, comesBefore, &BoxRow::name);
    return rows;
}

bool isOpenBuyIn(const BoxLine &line)
{
    return line.kind == LineKind::BuyIn && line.due > line.ticked;
}

QString openBuyInsText(const Game &game, const std::vector<BoxLine> &lines)
{
    QStringList names;
    qint64 sum = 0;
    for (const BoxLine &line : lines | std::views::filter(isOpenBuyIn)) {
        names << game.nameOf(line.seat);
        sum += line.due - line.ticked;
    }
    if (names.size() < 2)
        return {};
    return dotted(
        {names.size() > 2 ? Tr::tr("%n player(s)", nullptr, countOf(names)) : listed(names), wholeMoneyText(sum)});
}

} // namespace

void CashBoxModel::refresh()
{
    if (!m_inView)
        return;
    const Game &game = m_changer.view.game;
    const std::vector<BoxLine> lines = boxLines(game, m_changer.view.state);
    const StillDue due = stillDue(m_changer.view.state, lines);
    const auto has = [&](LineKind kind) { return findBy(lines, kind, &BoxLine::kind) != nullptr; };
    m_texts = {.held = wholeMoneyText(leftInBox(lines)),
               .toComeIn = wholeMoneyText(due.in),
               .toPayOut = wholeMoneyText(due.out),
               .unit = currentCurrency().isEmpty() ? QString() : Tr::tr("In %1", "a currency").arg(currentCurrency()),
               .hasBuyIns = has(LineKind::BuyIn),
               .hasRebuys = has(LineKind::Rebuys),
               .hasPrizes = has(LineKind::Prize),
               .openBuyIns = openBuyInsText(game, lines)};
    if (const BoxLine *club = findBy(lines, LineKind::Club, &BoxLine::kind)) {
        m_texts.clubLabel = club->due < 0 ? Tr::tr("The club puts in") : Tr::tr("The club's share");
        m_texts.club = sumOf(*club, m_texts.clubLabel);
    }
    m_rows->assign(rowsOf(game, lines));
    emit changed();
}

void CashBoxModel::setInView(bool inView)
{
    m_inView = inView;
    refresh();
}

void CashBoxModel::toggle(const QString &key)
{
    const GameView &view = m_changer.view;
    std::vector<BoxLine> lines = boxLines(view.game, view.state);
    for (BoxLine &line : lines)
        line = line.key == key ? toggled(line) : line;
    m_changer.apply({.club = withTicks(view.game.settings.club, lines)}, {});
    // The tick shows, and another tap takes it back.
    m_changer.session.withdrawOffer();
}

void CashBoxModel::tickAllBuyIns()
{
    const GameView &view = m_changer.view;
    std::vector<BoxLine> lines = boxLines(view.game, view.state);
    for (BoxLine &line : lines)
        line = isOpenBuyIn(line) ? toggled(line) : line;
    m_changer.apply({.club = withTicks(view.game.settings.club, lines)}, Tr::tr("Every buy-in is ticked."));
}

} // namespace remi
