#include "app/service/importreport.h"

#include "model/base/words.h"

namespace remi {

std::vector<Question> ImportReport::openQuestions() const
{
    std::vector<Question> open = questions;
    std::erase_if(open, [](const Question &question) { return question.answer.has_value(); });
    return open;
}

void ImportReport::countNew(const Game &added, const GameState &state)
{
    ++games;
    rounds += state.roundsCounted;
    for (const SeatId seat : seatOrder(added)) {
        const QString &name = added.nameOf(seat);
        if (!m_indexOf.contains(name)) {
            m_indexOf[name] = countOf(players);
            players.push_back({name});
        }
        ImportedPlayer &player = players[m_indexOf[name]];
        player.total += state.standings[seat].total;
        player.wins += contains(state.winners(), seat) ? 1 : 0;
    }
}

QString importSummary(const ImportPlan &plan, const ImportReport &report)
{
    QStringList lines;
    if (report.games > 0 || (!report.addsAnything() && report.questions.empty()))
        lines << Tr::tr("%1, with %2.")
                     .arg(Tr::tr("%n new game(s)", nullptr, report.games),
                          Tr::tr("%n round(s)", nullptr, report.rounds));
    if (const int count = countOf(report.newPlayers); count > 0)
        lines << Tr::tr("New player(s): %1.", nullptr, count).arg(listed(report.newPlayers));
    if (report.updated > 0 && !plan.isBook())
        lines << Tr::tr("The file's scores take the place of those in %n game(s).", nullptr, report.updated);
    if (report.duplicates > 0)
        lines << Tr::tr("Remi has %n game(s) of the file already.", nullptr, report.duplicates);
    if (!plan.ignoredColumns.isEmpty())
        lines << Tr::tr("Not read as scores: %1.").arg(listed(plan.ignoredColumns));
    if (plan.source == ImportPlan::Source::ExportedSheet && report.games > 0)
        lines << Tr::tr(
            "A sheet holds only scores, so its games come back finished, and without chips, cards or notes.");
    return lines.join(' ');
}

QString lackText(const ImportReport &report)
{
    QStringList lacks;
    if (const int games = report.gamesTheyLack.value_or(0); games > 0)
        lacks << Tr::tr("%n game(s)", nullptr, games);
    if (report.paymentsTheyLack > 0)
        lacks << Tr::tr("%n payment(s)", nullptr, report.paymentsTheyLack);
    if (lacks.isEmpty())
        return report.theyLackMore ? Tr::tr("The other device lacks some of your changes")
                                   : Tr::tr("The other device has everything too");
    return Tr::tr("The other device lacks %1").arg(listed(lacks));
}

Error unanswered(const std::vector<Question> &questions)
{
    const Question &first = questions.front();
    const QString more = questions.size() > 1
                             ? ' ' + Tr::tr("There are %n more question(s).", nullptr, countOf(questions) - 1)
                             : QString();
    return {ErrorCode::NeedsAnswer, first.text() + more, first.remedy};
}

} // namespace remi
