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
      m_dealer(setup.dealer.value_or(QString())), m_settings(withUsualEnd(setup.settings, m_rules)),
      m_chips(m_settings.hasChips() && !knockOut()), m_goal(QString::number(m_settings.goal)),
      m_prize(numbersText(m_settings.prizes)), m_ladder(m_settings.hasChips() ? numbersText(m_settings.ladder) : "1"),
      m_levelRounds(QString::number(m_settings.levelRounds)),
      m_chipValue(m_settings.chipValue ? moneyText(*m_settings.chipValue) : QString())
{
    connect(m_roster, &RosterModel::changed, this, &NewGameModel::changed);
    connect(m_roster, &RosterModel::overflowed, this, &NewGameModel::refuseMore);
    m_roster->setLimit(m_rules.maxPlayers, true);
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
    const bool paysChips = m_chips || knockOut();
    const auto goal = typedNumber(m_goal, goalName());
    const auto ladder = typedNumbers(paysChips ? m_ladder : QString(), Tr::tr("PCR"));
    const auto levelRounds = typedNumber(paysChips ? m_levelRounds : "1", Tr::tr("Rounds a step"));
    const auto chipValue = typedChipValue(paysChips ? m_chipValue : QString());
    REMI_TRY(chipValue);
    REMI_TRY(goal);
    REMI_TRY(ladder);
    REMI_TRY(levelRounds);
    if (paysChips && ladder->empty())
        return fail(ErrorCode::BadSetting, Tr::tr("A game with chips needs a PCR."));
    Settings settings = m_settings;
    settings.goal = *goal;
    settings.ladder = *ladder;
    settings.levelRounds = *levelRounds;
    settings.chipValue = *chipValue;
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
    if (format == Format::KnockOut || knockOut())
        m_ladder = knockOut() ? "1" : numbersText(defaultLadder());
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

QString NewGameModel::chipsSummary() const
{
    if (!m_chips && !knockOut())
        return Tr::tr("None");
    const bool rises = typedNumbers(m_ladder, {}).value_or(std::vector<int>()).size() > 1;
    return dotted({knockOut() ? Tr::tr("%1 each").arg(m_goal) : Tr::tr("On a tab"),
                   rises ? Tr::tr("rising PCR") : Tr::tr("PCR %1").arg(m_ladder.trimmed())});
}

} // namespace remi
