#include "app/viewmodels/files/importquestions.h"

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
        return {Scores, Names, Total, Date, Game, LeftOut};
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
    QList<ImportQuestion> questions{{"numbers",
                                     Tr::tr("What are the numbers?"),
                                     {Tr::tr("Each round's score"), Tr::tr("The totals so far")},
                                     answerIn(options.sheet.runningTotals),
                                     asked == Remedy::SayIfRunningTotals},
                                    {"unnumbered",
                                     Tr::tr("Is a line with no round number a round?"),
                                     {Tr::tr("Yes, count it"), Tr::tr("No, leave it out")},
                                     answerIn(options.sheet.unnumbered),
                                     asked == Remedy::SayIfUnnumberedRowsCount},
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
        questions.prepend({"sheet", Tr::tr("Which sheet has the scores?"), sheetNames,
                           indexOf(sheetNames, options.sheetName), asked == Remedy::PickSheet});
    return questions;
}

void answerQuestion(ImportOptions &options, const QStringList &sheetNames, const QString &key, int answer)
{
    if (key == "numbers") {
        toggle(options.sheet.runningTotals, answer);
    } else if (key == "unnumbered") {
        toggle(options.sheet.unnumbered, answer);
    } else if (key == "dates") {
        toggle(options.sheet.dateOrder, answer);
    } else if (key == "letters") {
        toggle(options.encoding, codePages.value(answer));
    } else {
        toggle(options.sheetName, sheetNames.value(answer));
        // What was said about one sheet is no truth about another.
        options.sheet = {};
    }
}

} // namespace remi
