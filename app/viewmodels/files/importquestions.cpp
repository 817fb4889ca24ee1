#include "app/viewmodels/files/importquestions.h"

#include "app/exchange/workbook.h"

namespace remi {
namespace {

const QStringList codePages{"windows-1252", "windows-1250"};

template <typename Choice>
int answerIn(const std::optional<Choice> &choice)
{
    return choice ? static_cast<int>(*choice) : -1;
}

template <typename Choice>
void toggle(std::optional<Choice> &choice, int answer)
{
    if (answerIn(choice) == answer)
        choice.reset();
    else
        choice = static_cast<Choice>(answer);
}

void toggle(QString &choice, const QString &answer)
{
    choice = choice == answer ? QString() : answer;
}

} // namespace

QString roleName(ColumnRole role)
{
    switch (role) {
    case ColumnRole::Player:
        return Tr::tr("Player");
    case ColumnRole::Round:
        return Tr::tr("Round");
    case ColumnRole::Date:
        return Tr::tr("Date");
    case ColumnRole::Game:
        return Tr::tr("Game");
    case ColumnRole::Names:
        return Tr::tr("Names");
    case ColumnRole::Scores:
        return Tr::tr("Scores");
    case ColumnRole::Total:
        return Tr::tr("Total");
    case ColumnRole::LeftOut:
        break;
    }
    return Tr::tr("Left out");
}

std::vector<ColumnRole> rolesFor(const SheetPreview &preview)
{
    using enum ColumnRole;
    if (findBy(preview.columns, true, &SheetPreview::Column::fixed))
        return {Player, LeftOut};
    if (findBy(preview.columns, Names, &SheetPreview::Column::role))
        return {Scores, Names, Total, Round, Date, Game, LeftOut};
    return {Player, Round, Date, Game, Names, LeftOut};
}

QList<ImportColumnRow> columnRows(const SheetPreview &preview, const std::optional<Error> &refusal)
{
    const bool asksAboutAColumn =
        refusal && (refusal->remedy == Remedy::NamePlayers || refusal->remedy == Remedy::PickGameColumn);
    QList<ImportColumnRow> rows;
    for (const auto &[role, cells, fixed] : preview.columns) {
        const QString letters = columnLetters(countOf(rows));
        QStringList shown;
        for (const QString &cell : cells)
            shown << undefused(cell).simplified();
        rows << ImportColumnRow{shown.first().isEmpty() ? letters : shown.first(),
                                roleName(role),
                                shown,
                                role == ColumnRole::LeftOut,
                                fixed,
                                asksAboutAColumn && refusal->field == letters};
    }
    return rows;
}

QList<ImportQuestion> importQuestions(const ImportOptions &options, const QStringList &sheetNames, Remedy asked)
{
    QList<ImportQuestion> questions{
        {"numbers",
         Tr::tr("What are the numbers?"),
         {Tr::tr("Each round's score"), Tr::tr("The totals so far")},
         answerIn(options.sheet.runningTotals),
         asked == Remedy::SayIfRunningTotals},
        {"unnumbered",
         Tr::tr("Is a line with no round number a round?"),
         {Tr::tr("Yes, count it"), Tr::tr("No, leave it out")},
         answerIn(options.sheet.unnumbered),
         asked == Remedy::SayIfUnnumberedRowsCount},
        {"games",
         Tr::tr("What makes a game?"),
         {Tr::tr("Each row or column"), Tr::tr("Each block between blank lines"), Tr::tr("Each date")},
         answerIn(options.sheet.games),
         asked == Remedy::SayWhatMakesAGame},
        {"zero",
         Tr::tr("What does it mean if a player has nothing but 0?"),
         {Tr::tr("They were not there"), Tr::tr("They scored 0")},
         answerIn(options.sheet.zero),
         asked == Remedy::SayWhatZeroMeans},
        {"dates",
         Tr::tr("Which day is 3/4?"),
         {Tr::tr("The 3rd of April"), Tr::tr("March the 4th")},
         answerIn(options.sheet.dateOrder),
         asked == Remedy::PickDateOrder},
        {"letters",
         Tr::tr("Which letters do the names have?"),
         {Tr::tr("Norwegian: æ ø å"), Tr::tr("Romanian: ă ș ț")},
         indexOf(codePages, options.encoding),
         asked == Remedy::PickEncoding}};
    if (sheetNames.size() > 1 || asked == Remedy::PickSheet)
        questions.prepend(
            {"sheet", Tr::tr("Which sheet has the scores?"), sheetNames + QStringList(Tr::tr("All of them")),
             indexOf(sheetNames + QStringList(everySheet.toString()), options.sheetName), asked == Remedy::PickSheet});
    return questions;
}

QList<ImportQuestion> knownGameQuestions(const ImportAnswers &answers, const std::vector<Question> &open)
{
    const auto isAsked = [&](Remedy remedy) { return findBy(open, remedy, &Question::remedy) != nullptr; };
    QList<ImportQuestion> questions{
        {"prefer",
         Tr::tr("Which scores stand?"),
         {Tr::tr("Those in Remi"), Tr::tr("Those in the file")},
         answerIn(answers.prefer),
         isAsked(Remedy::SayWhichStands) || isAsked(Remedy::SayWhichStandsOrBoth)},
        {"repeats",
         Tr::tr("Is it the same game?"),
         {Tr::tr("Yes, keep one"), Tr::tr("No, keep both")},
         answerIn(answers.repeats),
         isAsked(Remedy::SayIfRepeat) || (isAsked(Remedy::SayWhichStandsOrBoth) && !answers.repeats)}};
    questions.removeIf([](const ImportQuestion &question) { return !question.asked && question.answer < 0; });
    return questions;
}

void answerQuestion(ImportOptions &options, const QStringList &sheetNames, const QString &key, int answer)
{
    if (key == "numbers") {
        toggle(options.sheet.runningTotals, answer);
    } else if (key == "unnumbered") {
        toggle(options.sheet.unnumbered, answer);
    } else if (key == "games") {
        toggle(options.sheet.games, answer);
    } else if (key == "zero") {
        toggle(options.sheet.zero, answer);
    } else if (key == "prefer") {
        toggle(options.answers.prefer, answer);
    } else if (key == "repeats") {
        toggle(options.answers.repeats, answer);
    } else if (key == "dates") {
        toggle(options.sheet.dateOrder, answer);
    } else if (key == "letters") {
        toggle(options.encoding, codePages.value(answer));
    } else {
        toggle(options.sheetName, sheetNames.value(answer, everySheet.toString()));
        // What was said about one sheet is no truth about another.
        options.sheet = {};
    }
}

} // namespace remi
