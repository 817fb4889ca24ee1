#include "app/viewmodels/importmodel.h"

#include "model/presets.h"

#include <QRegularExpression>

#include <ranges>

namespace remi {
namespace {

constexpr int warningsShown = 5;
constexpr int totalsShown = 40;

struct Preview {
    QString summary;
    QStringList warnings;
    ImportReport report;
};

/// The reader's messages name command-line options, and here those are controls.
QString withoutOptionNames(QString message)
{
    static const QRegularExpression option(
        R"(--[a-z-]+( (or|sau|eller|--[a-z-]+|dmy|mdy|count|skip|windows-[0-9]+|points-low))*)");
    return message.replace(option, Tr::tr("the choices below"));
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

ImportModel::ImportModel(Session &session, QString source, QByteArray bytes)
    : PageModel("Import", session), m_source(std::move(source)), m_bytes(std::move(bytes)),
      m_job(new Job(session, this)), m_rulesIds{QString()}, m_rulesNames{Tr::tr("Automatic")}
{
    for (const RuleSet &rules : allRules(session.store()).value_or(presets())) {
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
            QStringList{{}, "windows-1252", "windows-1250"}.value(m_encoding)};
}

void ImportModel::preview()
{
    const auto work = [bytes = m_bytes, options = options()](Store &store, Progress &progress) -> Result<Preview> {
        const auto plan = planImport(store, bytes, options);
        REMI_TRY(plan);
        const auto report = previewImport(store, *plan, progress);
        REMI_TRY(report);
        return Preview{kindsText(*plan) + importSummary(*plan, *report), plan->warnings, *report};
    };
    m_job->start(work, [this](const Result<Preview> &read) {
        const Preview shown = read.value_or(Preview());
        QStringList problems =
            read ? shown.warnings.mid(0, warningsShown) : QStringList(withoutOptionNames(read.error().message));
        if (const int more = countOf(shown.warnings) - warningsShown; more > 0)
            problems << Tr::tr("And %n more.", nullptr, more);
        Rows totals;
        for (const auto &[name, total] : shown.report.totals | std::views::take(totalsShown))
            totals << QVariantMap{{"sentence", name}, {"amount", numberText(total)}};
        m_totals->assign(totals);
        m_summary = shown.summary;
        m_problem = problems.join('\n');
        m_ready = shown.report.games > 0;
        emit changed();
    });
}

void ImportModel::confirm()
{
    const auto work = [bytes = m_bytes, options = options(), source = m_source](Store &store, Progress &progress) {
        return planImport(store, bytes, options).and_then([&](const ImportPlan &plan) {
            return runImport(store, plan, source, progress);
        });
    };
    m_job->start(work, [this](const Result<ImportReport> &report) {
        if (!m_session.accept(report))
            return;
        back();
        m_session.showNotice(Tr::tr("Imported %n game(s).", nullptr, report->games));
    });
}

} // namespace remi
