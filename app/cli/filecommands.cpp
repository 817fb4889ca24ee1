#include "app/cli/command.h"
#include "app/cli/gamereport.h"
#include "app/cli/terminalcode.h"
#include "app/cli/texttable.h"
#include "app/display/gametext.h"
#include "app/exchange/exporting.h"
#include "app/exchange/importing.h"
#include "app/exchange/link.h"
#include "app/service/backups.h"
#include "app/service/files.h"
#include "app/service/importundo.h"
#include "model/base/jsonfield.h"
#include "model/base/words.h"
#include "model/book/peoplemerge.h"
#include "model/money/ledger.h"
#include "model/players/names.h"

#include <QFileInfo>

namespace remi::cli {
namespace {

/// Reads one of `choices`, as the enum that lists them in the same order.
template <typename Enum>
std::optional<Enum> choiceOf(const Arguments &arguments, const QString &option, const QStringList &choices)
{
    const auto index = arguments.choice(option, choices);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

ImportOptions importOptions(const Arguments &arguments)
{
    ImportOptions options{.rulesId = arguments.text("rules").value_or(QString()),
                          .encoding = arguments.text("encoding").value_or(QString()),
                          .sheetName = arguments.text("sheet").value_or(QString()),
                          .date = arguments.date("date")};
    options.sheet.players = arguments.text("players").value_or(QString()).split(',', Qt::SkipEmptyParts);
    options.sheet.gameColumn = arguments.text("game-column").value_or(QString());
    if (arguments.has("running-totals") && arguments.has("round-scores"))
        refuse(ErrorCode::Usage, "Give --running-totals or --round-scores, not both.");
    if (arguments.has("running-totals") || arguments.has("round-scores"))
        options.sheet.runningTotals = arguments.has("running-totals");
    options.sheet.dateOrder = choiceOf<DateOrder>(arguments, "date-order", {"dmy", "mdy"});
    options.sheet.unnumbered = choiceOf<Unnumbered>(arguments, "unnumbered", {"count", "skip"});
    options.sheet.zero = choiceOf<Zero>(arguments, "zero", {"absent", "score"});
    options.sheet.games = choiceOf<GamesBy>(arguments, "games", {"rows", "blocks", "dates"});
    options.answers = {choiceOf<Prefer>(arguments, "prefer", {"mine", "theirs"}),
                       choiceOf<Repeats>(arguments, "repeats", {"one", "both"})};
    return options;
}

/// Adds a sentence that names the option which would settle a refusal or a warning.
QString withAdvice(const QString &message, Remedy remedy)
{
    const std::map<Remedy, QString> advice{
        {Remedy::NamePlayers, Tr::tr("Name the players with --players.")},
        {Remedy::PickGameColumn, Tr::tr("Name the column that changes with each game with --game-column.")},
        {Remedy::SayIfRunningTotals, Tr::tr("Say what the numbers are with --running-totals or --round-scores.")},
        {Remedy::PickDateOrder, Tr::tr("Say which with --date-order dmy or mdy.")},
        {Remedy::SayIfUnnumberedRowsCount, Tr::tr("Say if they are a round with --unnumbered count or skip.")},
        {Remedy::PickEncoding, Tr::tr("Say which with --encoding windows-1252 or windows-1250.")},
        {Remedy::PickRules, Tr::tr("Try --rules points-low.")},
        {Remedy::CheckRules, Tr::tr("If it is of another game, say which with --rules.")},
        {Remedy::PickSheet, Tr::tr("Pick a sheet with --sheet, or read every one with --sheet all.")},
        {Remedy::SayWhatZeroMeans, Tr::tr("Say what such a 0 is with --zero absent or --zero score.")},
        {Remedy::SayWhatMakesAGame,
         Tr::tr("Say what makes a game with --games rows, --games blocks or --games dates.")},
        {Remedy::SayWhichStands, Tr::tr("Say which stands with --prefer mine or --prefer theirs.")},
        {Remedy::SayIfRepeat, Tr::tr("Say which with --repeats one or --repeats both.")},
        {Remedy::SayWhichStandsOrBoth,
         Tr::tr("Say which stands with --prefer mine or --prefer theirs, or keep two games with --repeats both.")}};
    return advice.contains(remedy) ? message + ' ' + advice.at(remedy) : message;
}

template <typename T>
T orThrowWithAdvice(Result<T> result)
{
    if (!result)
        result.error().message = withAdvice(result.error().message, result.error().remedy);
    return orThrow(std::move(result));
}

/// Either name may hold '=', so the split is where the part before it is a player of the file.
std::pair<QString, QString> readSame(const ImportPlan &plan, const QString &word)
{
    if (!plan.isBook())
        refuse(ErrorCode::Usage, "--same goes with a link or a JSON export. In a sheet, change the name itself.");
    if (!word.contains('='))
        refuse(ErrorCode::Usage, QString("--same takes THEIRS=MINE, not “%1”.").arg(word));
    qsizetype split = word.lastIndexOf('=');
    while (split > word.indexOf('=') && idOfName(plan.book.players, word.left(split)).isEmpty())
        split = word.lastIndexOf('=', split - 1);
    return {word.left(split), word.mid(split + 1)};
}

QString newsLine(const News &news)
{
    return dotted({news.title, news.detail});
}

QString newsText(const ImportReport &report)
{
    QStringList lines;
    for (const News &news : report.news) {
        if (news.kind != News::Kind::Games)
            lines << newsLine(news);
    }
    for (const WhoIsWho &who : report.who) {
        if (who.isNew && !who.suggestion.isEmpty())
            lines << Tr::tr("If %1 is your %2, import it again with --same “%1=%2”.")
                         .arg(who.theirs.name, who.suggestion);
    }
    if (report.gamesTheyLack.value_or(0) + report.paymentsTheyLack > 0)
        lines << lackText(report);
    return lines.join('\n');
}

Reply runImportFile(Context &context, const Arguments &arguments)
{
    if (arguments.has("undo") != arguments.operands.isEmpty() || (arguments.has("undo") && arguments.has("dry-run")))
        refuse(ErrorCode::Usage, "Give a FILE or a LINK to import, or --undo BATCH alone.");
    if (const auto batch = arguments.number("undo")) {
        const UndoneImport undone = orThrow(undoImport(context.store(), *batch));
        return {QJsonObject{{"batch", *batch},
                            {"removed", undone.removed},
                            {"kept", undone.kept},
                            {"restored", undone.restored},
                            {"payments", undone.payments},
                            {"leagues", undone.leagues},
                            {"warnings", jsonArray(undone.warnings)}},
                undoneImportText(undone), undone.warnings};
    }
    const QString path = arguments.operands.first();
    Progress progress;
    const ImportOptions options = importOptions(arguments);
    const bool isLink = holdsALink(path.toUtf8());
    const QByteArray bytes = isLink ? path.toUtf8() : orThrow(readFile(path, maxImportBytes));
    ImportPlan plan = orThrowWithAdvice(planImport(context.store(), bytes, options, progress).result());
    QStringList named;
    for (const QString &word : arguments.texts("same"))
        named << nameKey(plan.answers.same.emplace_back(readSame(plan, word)).first);
    if (named.removeDuplicates() > 0)
        refuse(ErrorCode::Usage, "--same names one of their players twice.");
    const QString source = isLink ? Tr::tr("A link") : QFileInfo(path).fileName();
    const ImportReport report =
        orThrowWithAdvice(arguments.has("dry-run") ? previewImport(context.store(), plan, progress).result()
                                                   : runImport(context.store(), plan, source, progress).result());

    QJsonObject totals;
    QJsonObject winners;
    TextTable table(2);
    for (const auto &[name, total, wins] : report.players) {
        totals[name] = total;
        if (wins > 0)
            winners[name] = wins;
        table.addRow({"", name, QString::number(total)});
    }
    auto warnings = mapped<QStringList>(
        plan.warnings, [&](const QString &warning) { return withAdvice(warning, plan.remedies.value(warning)); });
    for (const QString &warning : report.warnings)
        warnings << (warning == outOfMoneyText()
                         ? warning + ' ' + Tr::tr("“remi-cli change GAME --in-money” lets it make one.")
                         : warning);
    QStringList asked;
    QJsonArray questions;
    for (const Question &question : report.questions) {
        asked << withAdvice(question.text(), question.remedy);
        questions << QJsonObject{{"kind", question.kind == Question::Kind::Conflict ? "conflict" : "repeat"},
                                 {"text", asked.last()}};
    }
    const QString outcome = report.batch
                                ? QString("Imported. “remi-cli import --undo %1” takes it back.").arg(*report.batch)
                                : "Nothing was stored.";
    return {QJsonObject{
                {"batch", jsonOrNull(report.batch)},
                {"games", report.games},
                {"rounds", report.rounds},
                {"totals", totals},
                {"winners", winners},
                {"duplicates", report.duplicates},
                {"updated", report.updated},
                {"new_players", jsonArray(report.newPlayers)},
                {"they_lack", report.gamesTheyLack ? *report.gamesTheyLack + report.paymentsTheyLack : QJsonValue()},
                {"changes", jsonArray(report.news, newsLine)},
                {"questions", questions},
                {"payments", report.payments},
                {"leagues", report.leagues},
                {"ignored_columns", jsonArray(plan.ignoredColumns)},
                {"warnings", jsonArray(warnings)}},
            paragraphs({importSummary(plan, report), table.text(), newsText(report), asked.join('\n'), outcome}),
            warnings};
}

QString outPath(const Arguments &arguments)
{
    if (!arguments.has("out"))
        refuse(ErrorCode::Usage, "--out FILE is missing.");
    return *arguments.text("out");
}

Reply runExport(Context &context, const Arguments &arguments)
{
    const QString path = outPath(arguments);
    const auto game = arguments.operands.first() == "all" ? std::nullopt : std::optional(arguments.gameId());
    Progress progress;
    const QString format = QFileInfo(path).suffix().toLower();
    if (arguments.has("seats") && (!game || format != "pdf" || arguments.has("standings")))
        refuse(ErrorCode::Usage, "--seats writes one tournament's seating list, as a .pdf.");
    const auto exporter = arguments.has("standings") ? exportStandings : exportGames;
    const Export made = orThrow(arguments.has("seats") ? exportSeating(context.store(), *game, progress).result()
                                                       : exporter(context.store(), game, format, progress).result());
    writeExport(context, path, made.bytes);
    return {QJsonObject{{"file", path}, {"games", made.games}},
            Tr::tr("Wrote %n game(s) to %1.", nullptr, made.games).arg(path), made.warnings};
}

Reply runSend(Context &context, const Arguments &arguments)
{
    const QString link =
        orThrow(linkToGame(context.store(), arguments.gameId(), arguments.text("address").value_or(REMI_ADDRESS)));
    if (link.size() <= maxCodeLength)
        showCodeOnTerminal(link, "Tap Receive on the other phone, and point it at this.");
    const QJsonObject json{{"link", link}};
    return {json, QJsonDocument(json).toJson(QJsonDocument::Compact)};
}

Reply runBlank(Context &context, const Arguments &arguments)
{
    const QString path = outPath(arguments);
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        refuse(ErrorCode::Usage, "A blank sheet is a PDF, so the file's name must end in .pdf.");
    writeExport(context, path, blankSheet(orThrow(rulesById(context.store(), arguments.operands.first()))));
    return {QJsonObject{{"file", path}}, QString("Wrote a blank sheet to %1.").arg(path)};
}

Reply runBackup(Context &context, const Arguments &arguments)
{
    const QString path = arguments.operands.first();
    orThrow(backUp(context.store(), path));
    return {QJsonObject{{"file", path}}, QString("The backup is in %1.").arg(path)};
}

Reply runRestore(Context &context, const Arguments &arguments)
{
    const auto [kept, unconfirmed] = orThrow(restoreBackup(context.path(), arguments.operands.first(),
                                                           QDateTime::currentDateTime(), Context::patientTimeoutMs));
    return {QJsonObject{{"kept", textOrNull(kept)}},
            kept.isEmpty() ? "Restored." : QString("Restored. What it replaced is kept in %1.").arg(kept),
            unconfirmed ? QStringList{syncWarning()} : QStringList()};
}

} // namespace

void writeExport(Context &context, const QString &path, const QByteArray &bytes)
{
    orThrow(checkNotTheDatabase(context.store().db().path(), path));
    orThrow(writeWholeFile(path, bytes));
}

Commands fileCommands()
{
    const Option out{"out", "FILE", "Where to write it."};
    return {
        {"send",
         "GAME",
         "Prints a link that holds the game, for “import” or Receive on another device.",
         {{"address", "URL", "The web app's address, so that a tap on the link opens it."}},
         "send 1",
         runSend},
        {"import",
         "[FILE|LINK]",
         "Merges a link or a JSON export, or reads a score sheet. A sheet is CSV, TSV or xlsx.",
         {{"dry-run", "", "Only say what it would import."},
          {"rules", "ID", "The game that the sheet is of. Default: points-high."},
          {"sheet", "NAME", "The workbook's sheet, or “all”. Default: the first that is not hidden and has scores."},
          {"players", "A,B", "The players' columns."},
          {"game-column", "NAME", "The column whose value changes with each game."},
          {"running-totals", "", "The numbers are totals so far."},
          {"round-scores", "", "The numbers are each round's own."},
          {"date", "YYYY-MM-DD", "The date of games that have none. Default: today."},
          {"date-order", "dmy|mdy", "How to read a date such as 3/4/25."},
          {"unnumbered", "count|skip", "Whether numbers with no round number are a round."},
          {"zero", "absent|score", "Whether a player who has nothing but 0 in a game was not there."},
          {"games", "rows|blocks|dates",
           "What makes a game: each row or column of final totals, each block between blank lines, or each date."},
          {"prefer", "mine|theirs", "Which stands where both sides have changed one thing."},
          {"repeats", "one|both", "Whether a game or a payment that looks like a stored one is that one."},
          {"same", "THEIRS=MINE",
           "Who one of their players is here. A new name keeps namesakes apart. It can be repeated.", true},
          {"encoding", "NAME", "windows-1252 or windows-1250, for text that is not Unicode."},
          {"undo", "BATCH", "Take an import back."}},
         "import scores.csv --rules remi7 --dry-run",
         runImportFile},
        {"export",
         "GAME",
         "Writes a game, or with “all” every game. The extension picks csv, xlsx, json, txt, pdf or png.",
         {out,
          {"standings", "", "Places, chips and prizes in place of the rounds."},
          {"seats", "", "A tournament's seating list."}},
         "export all --out scores.xlsx",
         runExport},
        {"blank", "RULES", "Writes a blank sheet to print.", {out}, "blank remi7 --out sheet.pdf", runBlank},
        {"backup", "FILE", "Writes a checked copy of the database.", {}, "backup remi-backup.db", runBackup},
        {"restore",
         "FILE",
         "Replaces the database with a backup. It first keeps a copy of what it replaces.",
         {},
         "restore remi-backup.db",
         runRestore},
    };
}

} // namespace remi::cli
