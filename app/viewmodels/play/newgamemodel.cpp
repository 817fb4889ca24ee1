#include "app/viewmodels/play/newgamemodel.h"

#include "app/viewmodels/play/typednumbers.h"
#include "model/base/words.h"
#include "model/money/money.h"
#include "model/rules/presets.h"

namespace remi {
namespace {

constexpr int quickGameRounds = 3;
constexpr int usualTarget = 500;

} // namespace

NewGameModel::NewGameModel(Session &session, const GameSetup &setup)
    : PageModel(Page::NewGame, session), m_rules(setup.rules), m_roster(new RosterModel(session, setup.players, this)),
      m_stakes(new StakesForm(
          session, [this] { return Game{.settings = m_settings}; }, std::bind_front(&NewGameModel::useStakes, this),
          this)),
      m_dealer(setup.dealer.value_or(QString())), m_settings(withUsualEnd(setup.settings, m_rules)),
      m_goal(QString::number(m_settings.goal)), m_prize(numbersText(m_settings.prizes))
{
    connect(m_roster, &RosterModel::changed, this, &NewGameModel::changed);
    connect(m_roster, &RosterModel::overflowed, this, &NewGameModel::refuseMore);
    m_roster->setLimit(m_rules.maxPlayers, true);
    m_roster->takeUpNames();
}

void NewGameModel::back()
{
    m_roster->setNamesAside();
    PageModel::back();
}

bool NewGameModel::useStakes(const GameChange &change)
{
    m_settings.ladder = change.moneyAPoint ? std::vector{1} : change.ladder.value_or(m_settings.ladder);
    m_settings.levelRounds = change.moneyAPoint ? 1 : change.levelRounds.value_or(m_settings.levelRounds);
    m_settings.chipValue = change.moneyAPoint ? change.moneyAPoint : change.chipValue.value_or(m_settings.chipValue);
    emit changed();
    return true;
}

void NewGameModel::refuseMore(const QStringList &names)
{
    const QString refusal =
        Tr::tr("%1 takes %n player(s) at most.", nullptr, m_rules.maxPlayers).arg(displayName(m_rules));
    const auto roomier = std::ranges::find_if(presets(), [&](const RuleSet &rules) {
        return rules.scoring == m_rules.scoring && rules.maxPlayers > m_rules.maxPlayers;
    });
    if (roomier == presets().end())
        return m_session.showNotice(refusal);
    m_session.showNotice(refusal, Tr::tr("Play %1").arg(displayName(*roomier)), [this, rules = *roomier, names] {
        m_rules = rules;
        m_roster->setLimit(rules.maxPlayers, true);
        m_roster->addName(names.first());
    });
}

Result<GameSetup> NewGameModel::setup() const
{
    const auto goal = typedNumber(m_goal, goalName());
    REMI_TRY(goal);
    Settings settings = m_settings;
    settings.goal = *goal;
    settings.prizes.clear();
    if (!m_prize.trimmed().isEmpty()) {
        const auto prize = typedNumber(m_prize, Tr::tr("Prize"));
        REMI_TRY(prize);
        settings.prizes = {*prize};
    }
    return GameSetup{m_rules, m_roster->chosen(), settings, m_roster->chosen().value(dealer())};
}

void NewGameModel::start()
{
    auto view = setup().and_then([&](const GameSetup &chosen) { return startGame(m_session.store(), chosen); });
    if (m_session.accept(view))
        navigator()->replaceWithGame(std::move(*view));
}

void NewGameModel::openRules()
{
    navigator()->push(new RulesModel(m_session, m_rules));
}

void NewGameModel::setDealer(int index)
{
    m_dealer = m_roster->chosen().value(index);
    emit changed();
}

std::vector<Format> NewGameModel::formats() const
{
    if (m_rules.hasContracts())
        return {};
    if (defaultFormat(m_rules).first == Format::Endless)
        return {Format::Endless, Format::Target, Format::Rounds, Format::KnockOut};
    return {Format::Target, Format::Rounds, Format::KnockOut};
}

void NewGameModel::setFormat(int index)
{
    const Format format = formats().at(index);
    if (format == m_settings.format)
        return;
    // A knock-out has stakes of its own, which are far too steep for a tab.
    if (format == Format::KnockOut || m_settings.hasStacks()) {
        m_settings.ladder = m_settings.hasStacks() ? std::vector<int>() : defaultLadder();
        m_settings.chipValue.reset();
    }
    m_settings.format = format;
    const std::array goals{0, m_rules.target.value_or(usualTarget), m_rules.roundCount.value_or(quickGameRounds),
                           defaultStack};
    m_goal = QString::number(goals.at(static_cast<int>(format)));
    emit changed();
}

QString NewGameModel::formatSummary() const
{
    const QStringList summaries{Tr::tr("No end"), Tr::tr("To %1 points").arg(m_goal),
                                Tr::tr("%n round(s)", nullptr, m_goal.toInt()), Tr::tr("Knock-out")};
    return summaries.at(static_cast<int>(m_settings.format));
}

QString NewGameModel::stakesSummary() const
{
    return m_settings.hasChips() ? stakesText(m_settings) : Tr::tr("Nothing", "stakes");
}

} // namespace remi
