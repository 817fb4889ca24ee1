#include "app/viewmodels/files/importmodel.h"

#include "model/rules/presets.h"

#include <ranges>

namespace remi {
namespace {

constexpr int warningsShown = 5;
constexpr int totalsShown = 40;

ImportModel::Control controlFor(Remedy remedy)
{
    static const std::map<Remedy, ImportModel::Control> controls{
        {Remedy::PickSheet, ImportModel::Sheet},
        {Remedy::PickRules, ImportModel::Rules},
        {Remedy::SayIfRunningTotals, ImportModel::Numbers},
        {Remedy::SayIfUnnumberedRowsCount, ImportModel::UnnumberedRows},
        {Remedy::PickDateOrder, ImportModel::Dates},
        {Remedy::PickEncoding, ImportModel::Letters},
        {Remedy::NamePlayers, ImportModel::Players},
        {Remedy::PickGameColumn, ImportModel::GameColumn}};
    return controls.contains(remedy) ? controls.at(remedy) : ImportModel::NoControl;
}

QString kindsText(const ImportPlan &plan)
{
    QStringList kinds;
    for (const Game &game : plan.games)
        kinds << displayName(game.rules);
    kinds.removeDuplicates();
    return kinds.isEmpty() ? QString() : listed(kinds) + ". ";
}

} // namespace

struct ImportModel::Preview {
    QString summary;
    QStringList warnings;
    ImportReport report;
    QStringList sheetNames;
    /// A workbook that is refused still has sheets to choose from, so the refusal is a part of the preview.
    std::optional<Error> refusal;
};

ImportModel::ImportModel(Session &session, QString source, QByteArray bytes)
    : PageModel(Page::Import, session), m_source(std::move(source)), m_bytes(std::move(bytes)),
      m_job(new Job(session, this)), m_rulesIds{QString()}, m_rulesNames{Tr::tr("Automatic")}
{
    const auto known = allRules(session.store());
    // If the rules cannot be read, the preview fails in the same way and shows the fault.
    for (const RuleSet &rules : known ? *known : std::vector<RuleSet>()) {
        m_rulesIds << rules.id;
        m_rulesNames << displayName(rules);
    }
    connect(this, &ImportModel::optionsChanged, this, &ImportModel::preview);
    preview();
}

ImportOptions ImportModel::options() const
{
    return {{.players = m_players.trimmed().split(',', Qt::SkipEmptyParts),
             .gameColumn = m_gameColumn.trimmed(),
             .runningTotals = m_numbers == 0 ? std::nullopt : std::optional(m_numbers == 2),
             .dateOrder = m_dateOrder == 0 ? std::nullopt : std::optional(static_cast<DateOrder>(m_dateOrder - 1)),
             .unnumbered = m_unnumbered == 0 ? std::nullopt : std::optional(static_cast<Unnumbered>(m_unnumbered - 1))},
            m_rulesIds.value(m_rules),
            QStringList{{}, "windows-1252", "windows-1250"}.value(m_encoding),
            m_sheet == 0 ? QString() : m_sheetNames.value(m_sheet)};
}

void ImportModel::preview()
{
    const auto work = [bytes = m_bytes, options = options()](Store &store, Progress &progress) -> Task<Preview> {
        Preview preview{.sheetNames = sheetNamesIn(bytes, progress)};
        try {
            const ImportPlan plan = co_await planImport(store, bytes, options, progress);
            preview.report = co_await previewImport(store, plan, progress);
            preview.summary = kindsText(plan) + importSummary(plan, preview.report);
            preview.warnings = plan.warnings;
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
    QStringList problems = shown.refusal ? QStringList(shown.refusal->message) : shown.warnings.mid(0, warningsShown);
    if (const int more = countOf(shown.warnings) - warningsShown; more > 0)
        problems << Tr::tr("And %n more.", nullptr, more);
    QList<PaymentRow> totals;
    for (const auto &[name, total] : shown.report.totals | std::views::take(totalsShown))
        totals << PaymentRow{.sentence = name, .amount = numberText(total)};
    m_totals->assign(totals);
    if (m_sheetNames.size() == 1)
        m_sheetNames << shown.sheetNames;
    m_summary = shown.summary;
    m_problem = problems.join('\n');
    m_asked = controlFor(shown.refusal ? shown.refusal->remedy : Remedy::None);
    m_ready = shown.report.games > 0;
    emit changed();
}

void ImportModel::confirm()
{
    if (m_job->isRunning())
        return;
    const auto work = [bytes = m_bytes, options = options(),
                       source = m_source](Store &store, Progress &progress) -> Task<ImportReport> {
        const ImportPlan plan = co_await planImport(store, bytes, options, progress);
        co_return co_await runImport(store, plan, source, progress);
    };
    m_job->start(work, [this](const Result<ImportReport> &report) {
        if (!m_session.accept(report))
            return;
        back();
        m_session.showNotice(Tr::tr("Imported %n game(s).", nullptr, report->games));
    });
}

} // namespace remi
