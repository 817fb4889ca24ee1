#include "app/viewmodels/money/stakesform.h"

#include "app/display/gametext.h"
#include "app/viewmodels/play/typednumbers.h"
#include "model/base/words.h"
#include "model/game/evaluate.h"
#include "model/money/ledger.h"
#include "model/tournament/seating.h"

#include <array>

namespace remi {
namespace {

constexpr int exampleGap = 30;
constexpr int stakesDebtsShown = 7;
constexpr std::array usualMoney{1, 5, 10, 25, 50, 100, 150, 200, 300, 500, 1000, 2000, 5000, 10'000};

} // namespace

StakesForm::StakesForm(Session &session, std::function<Game()> game, std::function<bool(const GameChange &)> apply,
                       QObject *parent)
    : QObject(parent), m_session(&session), m_currentGame(std::move(game)), m_apply(std::move(apply))
{
    connect(this, &StakesForm::edited, this, &StakesForm::describe);
    connect(&session, &Session::currencyChanged, this, &StakesForm::describe);
}

std::vector<int> StakesForm::stepsToCome() const
{
    return stepsFrom(m_game.settings, m_state.roundsCounted == 0 || m_state.finished() ? 1 : firstRoundToCome(m_game));
}

void StakesForm::fill()
{
    m_game = m_currentGame();
    m_state = m_game.rounds.empty() ? GameState() : evaluate(m_game);
    const Settings &settings = m_game.settings;
    const std::vector<int> steps = settings.hasChips() ? stepsToCome() : std::vector{1};
    m_kind = !settings.hasChips() ? Nothing : settings.chipValue ? ForMoney : ForChips;
    m_ladder = numbersText(steps);
    m_levelRounds = QString::number(settings.levelRounds);
    m_money =
        typedMoneyText(Money{settings.chipValue.value_or(100)} * (rises() || settings.hasStacks() ? 1 : steps.front()));
    m_allRounds = false;
    emit edited();
}

bool StakesForm::rises() const
{
    return typedNumbers(m_ladder, {}).value_or(std::vector<int>()).size() > 1;
}

void StakesForm::step(int direction)
{
    if (m_kind == ForChips) {
        m_ladder = QString::number(std::clamp(typedNumber(m_ladder, {}).value_or(0) + direction, 1, maxPcr));
    } else {
        const int now = typedMoney().value_or(0);
        const auto next = direction > 0 ? std::ranges::upper_bound(usualMoney, now) - usualMoney.begin()
                                        : std::ranges::lower_bound(usualMoney, now) - usualMoney.begin() - 1;
        if (next >= 0 && next < std::ssize(usualMoney))
            m_money = typedMoneyText(usualMoney.at(next));
    }
    emit edited();
}

Result<int> StakesForm::typedMoney() const
{
    auto money = parseChipValue(QString(m_money).remove(currentCurrency(), Qt::CaseInsensitive));
    if (money || asksChipWorth())
        return money;
    return fail(ErrorCode::BadNumber,
                Tr::tr("A point can cost from 0.01 to 999.99, with two decimals at most, and not “%1”.").arg(m_money));
}

Result<Settings> StakesForm::typedStakes() const
{
    Settings stakes;
    if (m_kind == ForMoney) {
        const auto money = typedMoney();
        REMI_TRY(money);
        stakes = {.ladder = {1}, .chipValue = *money};
    }
    if (m_kind != ForChips && !asksChipWorth())
        return stakes;
    const auto ladder = typedNumbers(m_ladder, Tr::tr("Chips a point"));
    const auto levelRounds = rises() ? typedNumber(m_levelRounds, Tr::tr("Rounds a step")) : 1;
    REMI_TRY(ladder);
    REMI_TRY(levelRounds);
    if (ladder->empty())
        return fail(ErrorCode::BadSetting, Tr::tr("Type how many chips a point costs."));
    stakes.ladder = *ladder;
    stakes.levelRounds = *levelRounds;
    REMI_TRY(checkSettings(stakes));
    return stakes;
}

GameChange StakesForm::changeTo(const Settings &stakes) const
{
    const Settings &now = m_game.settings;
    // A game that is over has no rounds to come, so new stakes can only be meant for those that were played.
    const bool isOver = m_state.roundsCounted > 0 && m_state.finished();
    if (m_kind == ForMoney && !asksChipWorth()) {
        if (stakes.moneyAPoint() == now.moneyAPoint() && !m_allRounds)
            return {};
        return {.allRounds = m_allRounds || (isOver && now.chipValue), .moneyAPoint = stakes.chipValue};
    }
    GameChange change{.chipValue = std::make_optional(stakes.chipValue)};
    const bool keepsRate =
        now.hasChips() && stakes.ladder == stepsToCome() && (!rises() || stakes.levelRounds == now.levelRounds);
    if (!keepsRate || m_allRounds) {
        change.ladder = stakes.ladder;
        change.levelRounds = stakes.levelRounds;
        change.allRounds = m_allRounds || isOver || !now.hasChips();
    }
    return change;
}

QList<PaymentRow> StakesForm::paymentsAt(const Settings &stakes) const
{
    if (m_state.roundsCounted == 0 || !stakes.hasChips())
        return {};
    const auto game = withChange(m_game, m_state, changeTo(stakes));
    if (!game)
        return {};
    const GameView view{*game, evaluate(*game)};
    return ledgerSizeOf(view.game, view.state) < maxLedgerSize ? gameSettlementRows(view).mid(0, stakesDebtsShown)
                                                               : QList<PaymentRow>();
}

void StakesForm::describe()
{
    const Settings &now = m_game.settings;
    const auto stakes = typedStakes();
    const bool keepsUnit = m_kind == ForChips || asksChipWorth() || now.chipValue;
    m_texts = {.needsChips = now.hasStacks(),
               .asksChipWorth = asksChipWorth(),
               .rises = rises(),
               .asksAboutRoundsSoFar =
                   m_state.roundsCounted > 0 && !m_state.finished() && now.hasChips() && m_kind != Nothing && keepsUnit,
               .unit = m_kind == ForChips
                           ? Tr::tr("chip(s) a point (PCR)", nullptr, typedNumber(m_ladder, {}).value_or(2))
                       : asksChipWorth() ? Tr::tr("%1 a chip", "money").arg(currentCurrency()).trimmed()
                                         : Tr::tr("%1 a point", "money").arg(currentCurrency()).trimmed(),
               .example = stakes ? Tr::tr("Only the scores count.") : stakes.error().message,
               .refused = !stakes,
               .confirm = m_kind == Nothing ? Tr::tr("Play for nothing") : Tr::tr("Save")};
    if (stakes && stakes->hasChips()) {
        m_texts.example =
            Tr::tr("Lose a round by %1, and you pay %2.")
                .arg(numberText(exampleGap), worthText(Chips{exampleGap} * stakes->ladder.front(), stakes->chipValue));
        if (!asksChipWorth())
            m_texts.confirm = Tr::tr("Play for %1").arg(stakesText(*stakes));
    }
    m_payments->assign(stakes ? paymentsAt(*stakes) : QList<PaymentRow>());
    emit described();
}

bool StakesForm::submit()
{
    const auto stakes = typedStakes();
    return m_session->accept(stakes) && m_apply(changeTo(*stakes));
}

} // namespace remi
