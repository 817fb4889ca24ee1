#include "app/viewmodels/devices/arrivalmodel.h"

#include "app/display/gametext.h"
#include "app/exchange/importing.h"
#include "app/exchange/link.h"
#include "app/service/importundo.h"
#include "app/service/ledger.h"
#include "app/service/players.h"
#include "app/viewmodels/devices/caughtupmodel.h"
#include "app/viewmodels/devices/receivemodel.h"
#include "app/viewmodels/game/scoringmodel.h"
#include "model/game/evaluate.h"
#include "model/players/names.h"

#include <QPointer>

namespace remi {
namespace {

constexpr int questionsAtATime = 20;
constexpr int fewQuestions = 4;
constexpr int peopleShown = 8;

} // namespace

struct ArrivalModel::Preview {
    std::shared_ptr<const ImportPlan> plan;
    ImportReport report;
};

struct ArrivalModel::Stored {
    ImportReport report;
    Ledger before;
};

ArrivalModel::ArrivalModel(Session &session, QString source, QByteArray bytes)
    : PageModel(Page::Arrival, session), m_source(std::move(source)), m_bytes(std::move(bytes)),
      m_job(new Job(session, this)), m_roster(roster(session.store()).value_or(std::vector<RosterEntry>())),
      m_texts{.title = Tr::tr("Receive")}
{
    preview();
}

void ArrivalModel::preview()
{
    const auto work = [bytes = m_bytes, known = m_plan, answers = m_answers](Store &store,
                                                                             Progress &progress) -> Task<Preview> {
        const ImportOptions options;
        ImportPlan plan = known ? *known : ImportPlan();
        if (!known)
            plan = co_await planImport(store, bytes, options, progress);
        plan.answers = answers;
        Preview preview;
        preview.report = co_await previewImport(store, plan, progress);
        preview.plan = std::make_shared<ImportPlan>(std::move(plan));
        co_return preview;
    };
    m_job->start(work, [this](const Result<Preview> &read) { show(read); });
}

void ArrivalModel::show(const Result<Preview> &read)
{
    if (!read && m_plan) {
        // It was the last answer that was refused, so the page stays as it was before that.
        m_answers = m_plan->answers;
        return m_session.showError(read.error());
    }
    if (!read) {
        m_texts.refusal = read.error().message;
        return emit changed();
    }
    // What is new is told once, so that an answer moves nothing under a thumb.
    if (!std::exchange(m_plan, read->plan)) {
        m_tiles->assign(read->report.game ? QList<NewsTile>() : newsTiles(read->report.news));
        m_remark = arrivalRemark(read->report);
    }
    m_report = read->report;
    const std::vector<Question> &questions = m_report.questions;
    QList<QuestionRow> rows;
    for (int open = 0; countOf(rows) < countOf(questions) && open < questionsAtATime;) {
        open += questions[rows.size()].answer ? 0 : 1;
        rows << questionRow(questions[rows.size()], countOf(rows) + 1, countOf(questions));
    }
    m_questions->assign(rows);
    showPeople();
    const std::vector<Question> open = m_report.openQuestions();
    const int unanswered =
        countOf(open) + static_cast<int>(std::ranges::count(m_doubts->rows(), false, &WhoRow::answered));
    m_texts = {.title = Tr::tr("Catch up"),
               .subtitle = Tr::tr("With the other device's book"),
               .warning = m_plan->warnings.mid(0, fewQuestions).join('\n'),
               .remark = m_remark,
               .action = Tr::tr("Catch up", "a button"),
               .ready = unanswered == 0,
               .manyQuestions = std::ranges::count(open, Question::Kind::Conflict, &Question::kind) > fewQuestions};
    if (m_report.game)
        showGame();
    if (unanswered > 0)
        m_texts.action = Tr::tr("%n question(s) to answer", nullptr, unanswered);
    emit changed();
}

void ArrivalModel::showGame()
{
    const Game &game = *m_report.game;
    const GameView view{game, evaluate(game)};
    m_texts.title = Tr::tr("A game has arrived");
    m_texts.subtitle.clear();
    m_texts.isGame = true;
    m_texts.game = gameRow(view);
    const bool hasLength = game.mode() == Mode::OneTable && game.settings.format == Format::Rounds;
    m_texts.rounds = hasLength && !view.state.finished() ? game.settings.goal : 0;
    m_texts.roundsPlayed = view.state.roundsCounted;
    const bool isOld = !m_report.addsAnything() && m_report.questions.empty();
    m_texts.action = game.inBin                      ? Tr::tr("Done")
                     : isOld                         ? Tr::tr("Open the game")
                     : view.state.finished()         ? Tr::tr("Keep the game")
                     : game.mode() == Mode::OneTable ? Tr::tr("Keep score from round %1").arg(view.state.next->number)
                                                     : Tr::tr("Keep score here");
}

const RosterEntry *ArrivalModel::ourPlayer(const QString &name) const
{
    return findBy(m_roster, nameKey(name), [](const RosterEntry &one) { return nameKey(one.player.name); });
}

void ArrivalModel::showPeople()
{
    QList<WhoRow> people;
    QList<WhoRow> doubts;
    QList<WhoRow> others;
    const bool isLarge = !m_report.game || countOf(m_report.who) > peopleShown;
    const auto isTaken = [&](const QString &name) {
        return ourPlayer(name) || findBy(m_report.who, name, [](const WhoIsWho &one) { return one.theirs.name; });
    };
    for (const WhoIsWho &who : m_report.who) {
        const QString &name = who.theirs.name;
        const RosterEntry *ours = ourPlayer(who.name);
        WhoRow row{.player = lonePlayerRow(name, ours && !who.isNew ? ours->player.colour : who.theirs.colour),
                   .here = !who.isNew         ? Tr::tr("Your %1").arg(who.name)
                           : who.name == name ? Tr::tr("Someone new")
                                              : Tr::tr("Added as %1").arg(who.name),
                   .isNew = who.isNew,
                   .answered = findBy(m_answers.same, name, &std::pair<QString, QString>::first) != nullptr,
                   .knownById = who.isKnownById,
                   .freeName = ourPlayer(name) || who.isKnownById ? numberedName(name, isTaken) : name};
        const RosterEntry *suggested = ourPlayer(who.suggestion);
        if (suggested && (who.isNew || who.name == who.suggestion)) {
            row.suggested = lonePlayerRow(who.suggestion, suggested->player.colour);
            row.suggestedDetail = Tr::tr("%n game(s) here", nullptr, suggested->games);
            doubts << row;
        } else {
            const bool standsOut = row.answered || (who.isNew && people.size() < peopleShown);
            (isLarge && !standsOut ? others : people) << row;
        }
    }
    m_people->assign(people);
    m_doubts->assign(doubts);
    m_others->assign(others);
}

void ArrivalModel::answer(int question, int option)
{
    if (m_isStoring)
        return;
    m_answers.chosen[m_report.questions.at(question).id] = option;
    preview();
}

void ArrivalModel::answerAll(int option)
{
    if (m_isStoring)
        return;
    for (const Question &question : m_report.openQuestions()) {
        if (question.kind == Question::Kind::Conflict)
            m_answers.chosen[question.id] = option;
    }
    preview();
}

void ArrivalModel::setPerson(const QString &theirName, const QString &myName)
{
    if (m_isStoring)
        return;
    m_answers.same.removeIf([&](const auto &pair) { return pair.first == theirName; });
    if (!myName.isEmpty())
        m_answers.same.emplace_back(theirName, myName);
    preview();
}

bool ArrivalModel::setNewPerson(const QString &theirName, const QString &typed)
{
    const auto name = cleanName(typed).and_then([&](const QString &clean) -> Result<QString> {
        if (ourPlayer(clean))
            return fail(ErrorCode::RepeatedPlayer,
                        Tr::tr("One of your players is called %1. Pick another name.").arg(clean));
        return clean;
    });
    if (m_session.accept(name))
        setPerson(theirName, *name);
    return name.has_value();
}

QList<QString> ArrivalModel::candidatesFor(const QString &theirName) const
{
    const WhoIsWho *who = findBy(m_report.who, theirName, [](const WhoIsWho &one) { return one.theirs.name; });
    QStringList names;
    for (const RosterEntry &ours : m_roster) {
        const WhoIsWho *taken = findBy(m_report.who, ours.player.name, &WhoIsWho::name);
        if (who && !who->isKnownById && (!taken || taken == who))
            names << ours.player.name;
    }
    std::ranges::sort(names, comesBefore);
    return names;
}

bool ArrivalModel::offersCopy() const
{
    return holdsALink(m_bytes) && m_session.platform().isApartFromInstalledApp();
}

void ArrivalModel::copyLink()
{
    m_session.platform().copyText(QString::fromUtf8(m_bytes), [this, alive = QPointer(this)](const Result<> &copied) {
        if (alive && m_session.accept(copied))
            m_session.showNotice(Tr::tr("Copied. Open Remi on your home screen, and tap Receive, then Paste."));
    });
}

void ArrivalModel::tryAgain()
{
    navigator()->replace(new ReceiveModel(m_session));
}

void ArrivalModel::confirm()
{
    if (m_job->isRunning() || m_isStoring || !m_texts.ready)
        return;
    m_session.dismissNotice();
    m_isStoring = true;
    // The book may have changed since the preview, so the file is read again.
    const auto work = [bytes = m_bytes, options = ImportOptions{.answers = m_answers},
                       source = m_source](Store &store, Progress &progress) -> Task<Stored> {
        Stored stored{.before = orThrow(viewLedger(store))};
        const ImportPlan plan = co_await planImport(store, bytes, options, progress);
        stored.report = co_await runImport(store, plan, source, progress);
        co_return stored;
    };
    m_job->start(work, [this](const Result<Stored> &stored) {
        if (!stored) {
            m_isStoring = false;
            m_plan.reset();
            preview();
            return m_session.showError(stored.error());
        }
        m_session.platform().makeDurable([this, alive = QPointer(this), stored](const Result<> &durable) {
            if (alive && durable)
                return finish(*stored);
            if (!alive)
                return;
            m_isStoring = false;
            if (stored->report.batch)
                m_session.accept(undoImport(m_session.store(), *stored->report.batch));
            m_session.showError(durable.error());
        });
    });
}

void ArrivalModel::finish(const Stored &stored)
{
    const ImportReport &report = stored.report;
    Session &session = m_session;
    if (!report.game)
        return navigator()->showOverHome(new CaughtUpModel(session, report, stored.before));
    navigator()->showPlace(Page::Home);
    if (const auto view = viewGameWithUuid(session.store(), report.game->uuid); view && !view->game.inBin)
        session.navigator()->openGame(static_cast<int>(view->game.id));
    // The last round has been paid for at the other phone.
    if (auto *page = qobject_cast<ScoringModel *>(session.navigator()->current()))
        page->hidePayments();
    if (!report.batch)
        return;
    const QString done = report.game->inBin ? Tr::tr("The game is in the bin.") : Tr::tr("The game is here now.");
    session.showNotice(done, Tr::tr("Undo"), [&session, batch = *report.batch] { takeArrivalBack(session, batch); });
}

} // namespace remi
