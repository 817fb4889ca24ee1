#include "app/viewmodels/files/importmodel.h"

#include "app/display/gametext.h"
#include "app/exchange/ownsheet.h"

namespace remi {
namespace {

constexpr int warningsShown = 5;
constexpr int gamesAtATime = 20;

} // namespace

struct ImportModel::Preview {
    QString summary;
    QStringList warnings;
    QList<GameCardRow> games;
    bool addsAnything = false;
    std::vector<Question> questions;
    QStringList sheetNames;
    SheetFindings findings;
    /// A sheet that is refused still has columns to show, so the refusal is a part of the preview.
    std::optional<Error> refusal;
};

ImportModel::ImportModel(Session &session, QString source, QByteArray bytes)
    : PageModel(Page::Import, session), m_source(std::move(source)), m_bytes(std::move(bytes)),
      m_job(new Job(session, this))
{
    const auto known = allRules(session.store());
    // If the rules cannot be read, the preview fails in the same way and shows the fault.
    for (const RuleSet &rules : known ? *known : std::vector<RuleSet>()) {
        m_rulesIds << rules.id;
        m_rulesNames << displayName(rules);
    }
    preview();
}

void ImportModel::preview()
{
    const auto work = [bytes = m_bytes, options = m_options](Store &store, Progress &progress) -> Task<Preview> {
        Preview preview{.sheetNames = sheetNamesIn(bytes, progress)};
        const std::function<void(const Game &, const GameState &)> addGame = [&](const Game &game,
                                                                                 const GameState &state) {
            preview.games << gameCard(game, state,
                                      game.date == store.now().date() ? Tr::tr("Today") : dateText(game.date));
            preview.games.last().title = statusText(game, state);
        };
        try {
            const ImportPlan plan = co_await planImport(store, bytes, options, progress, &preview.findings);
            const ImportReport report = co_await previewImport(store, plan, progress, addGame);
            preview.summary = importSummary(plan, report);
            preview.addsAnything = report.addsAnything();
            preview.questions = report.questions;
            preview.warnings = mapped<QStringList>(report.questions, &Question::text) + plan.warnings;
        } catch (const Error &error) {
            preview.refusal = error;
        }
        co_return preview;
    };
    m_job->start(work, [this](const Result<Preview> &read) { show(read); });
}

void ImportModel::show(const Result<Preview> &read)
{
    const Preview shown = read ? *read : Preview{.refusal = read.error()};
    const Remedy remedy = shown.refusal ? shown.refusal->remedy : Remedy::None;
    QStringList problems = shown.refusal ? QStringList(shown.refusal->message) : shown.warnings.mid(0, warningsShown);
    if (const int more = countOf(shown.warnings) - warningsShown; more > 0)
        problems << Tr::tr("And %n more.", nullptr, more);
    m_findings = shown.findings;
    const bool hasRowsOfNames =
        findBy(m_findings.preview.columns, ColumnRole::Names, &SheetPreview::Column::role) != nullptr;
    m_asksForPlayers = (remedy == Remedy::NamePlayers && hasRowsOfNames) || !m_options.sheet.players.isEmpty();
    if (remedy == Remedy::NamePlayers && !m_asksForPlayers)
        problems << Tr::tr("Tap its heading, and say what the column is.");
    if (remedy == Remedy::PickGameColumn)
        problems << Tr::tr("Tap the heading of the column that changes with each game, and choose “%1”.")
                        .arg(roleName(ColumnRole::Game));

    m_sheetNames = shown.sheetNames;
    m_ready = shown.addsAnything && shown.questions.empty();
    m_newGames = shown.games;
    m_columns->assign(columnRows(m_findings.preview, shown.refusal));
    const bool isSheet = m_columns->count() > 0 || remedy != Remedy::None;
    // Where only one sheet of a workbook is read, the choice of all of them is shown at once.
    const bool leavesSheetsOut = remedy == Remedy::None && m_sheetNames.size() > 1 && m_options.sheetName.isEmpty() &&
                                 m_sheetNames.first() != ownSheetName;
    m_questions->assign(knownGameQuestions(m_options.answers, shown.questions) +
                        (isSheet
                             ? importQuestions(m_options, m_sheetNames, leavesSheetsOut ? Remedy::PickSheet : remedy)
                             : QList<ImportQuestion>()));
    m_games->assign(m_newGames.mid(0, gamesAtATime));
    m_texts = {.summary = shown.summary,
               .problem = problems.join('\n'),
               .reason = m_findings.suggestion ? m_findings.suggestion->reason : QString(),
               .roleNames = mapped<QStringList>(rolesFor(m_findings.preview), roleName),
               .rowsShown = countOf(m_columns->rows().value(0).cells),
               .moreRows = m_findings.preview.moreRows,
               .gameCount = countOf(m_newGames)};
    emit changed();
}

void ImportModel::showMoreGames()
{
    m_games->assign(m_newGames.mid(0, m_games->count() + gamesAtATime));
}

int ImportModel::askedColumn() const
{
    const ImportColumnRow *asked = findBy(m_columns->rows(), true, &ImportColumnRow::asked);
    return asked ? static_cast<int>(asked - m_columns->rows().data()) : -1;
}

void ImportModel::setRole(int column, int role)
{
    const ColumnChoice choice{column, m_findings.preview.columns.at(column).cells.first(),
                              rolesFor(m_findings.preview).at(role)};
    SheetOptions &sheet = m_options.sheet;
    // Only the scores can have more than one column.
    const bool isSingle =
        choice.role != ColumnRole::Player && choice.role != ColumnRole::Scores && choice.role != ColumnRole::LeftOut;
    std::erase_if(sheet.columns, [&](const ColumnChoice &other) {
        return other.column == column || (isSingle && other.role == choice.role);
    });
    sheet.columns.push_back(choice);
    const ColumnChoice *games = findBy(sheet.columns, ColumnRole::Game, &ColumnChoice::role);
    sheet.gameColumn = games ? games->heading : QString();
    // The dates stay dates when they also part the games.
    if (choice.role == ColumnRole::Game && m_findings.preview.columns[column].role == ColumnRole::Date)
        sheet.columns.back().role = ColumnRole::Date;
    preview();
}

void ImportModel::answer(const QString &key, int option)
{
    answerQuestion(m_options, m_sheetNames, key, option);
    preview();
}

void ImportModel::setPlayers(const QString &typed)
{
    m_options.sheet.players = typed.trimmed().split(',', Qt::SkipEmptyParts);
    preview();
}

int ImportModel::suggestedRules() const
{
    return m_findings.suggestion ? indexOf(m_rulesIds, m_findings.suggestion->rulesId) : -1;
}

int ImportModel::rules() const
{
    return m_options.rulesId.isEmpty() ? suggestedRules() : indexOf(m_rulesIds, m_options.rulesId);
}

void ImportModel::setRules(int index)
{
    m_options.rulesId = m_rulesIds.value(index);
    preview();
}

void ImportModel::confirm()
{
    if (m_job->isRunning())
        return;
    // A message may still say that the last try was cancelled.
    m_session.dismissNotice();
    const auto work = [bytes = m_bytes, options = m_options,
                       source = m_source](Store &store, Progress &progress) -> Task<ImportReport> {
        const ImportPlan plan = co_await planImport(store, bytes, options, progress);
        co_return co_await runImport(store, plan, source, progress);
    };
    m_job->start(work, [this](const Result<ImportReport> &report) {
        if (!m_session.accept(report))
            return;
        back();
        m_session.showNotice(report->games > 0 ? Tr::tr("Imported %n game(s).", nullptr, report->games)
                                               : Tr::tr("Imported."));
    });
}

} // namespace remi
