#include "app/cli/command.h"
#include "app/cli/texttable.h"
#include "app/service/language.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

namespace remi::cli {
namespace {

enum ExitStatus { Done = 0, Refused = 1, WrongUsage = 2, StorageFailed = 3 };

const std::vector<Option> globalOptions{
    {"db", "FILE", "The database. Default: $REMI_DB, else remi.db in your data folder."},
    {"json", "", "Print one JSON value."},
    {"lang", "en|ro|nb", "The language of messages and exports. Default: en, whatever the system's."},
    {"help", "", "Explain a command, with an example."},
    {"version", "", "Print the version."},
};

Commands allCommands()
{
    Commands all;
    for (const Commands &group :
         {gameCommands(), changeCommands(), roundCommands(), listCommands(), tournamentCommands(), cardCommands(),
          playerCommands(), leagueCommands(), moneyCommands(), fileCommands(), phoneCommands()})
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

void print(FILE *stream, const QString &text)
{
    const QByteArray line = text.toUtf8() + '\n';
    std::fwrite(line.constData(), 1, line.size(), stream);
    std::fflush(stream);
}

void printJson(const QJsonValue &json)
{
    const QJsonDocument document = json.isArray() ? QJsonDocument(json.toArray()) : QJsonDocument(json.toObject());
    print(stdout, QString::fromUtf8(document.toJson(QJsonDocument::Compact)));
}

QString optionsHelp(const std::vector<Option> &options)
{
    TextTable table(3);
    for (const Option &option : options)
        table.addRow({"", "--" + option.name + ' ' + option.value, option.help});
    return table.text();
}

QString overview(const Commands &commands)
{
    TextTable table(3);
    for (const Command &command : commands)
        table.addRow({"", command.name + ' ' + command.operands, command.summary.section(". ", 0, 0).remove('.')});
    return "Usage: remi-cli [--db FILE] [--json] COMMAND ...\n\nCommands:\n" + table.text() + "\n\nOptions:\n" +
           optionsHelp(globalOptions) + "\n\nExample:\n  remi-cli " + commands.front().example;
}

QString usageOf(const Command &command)
{
    return ("Usage: remi-cli " + command.name + ' ' + command.operands).trimmed();
}

QString helpFor(const Command &command)
{
    std::vector<Option> options = command.options;
    options.insert(options.end(), globalOptions.begin(), globalOptions.begin() + 3);
    return usageOf(command) + "\n\n" + command.summary + "\n\nOptions:\n" + optionsHelp(options) +
           "\n\nExample:\n  remi-cli " + command.example;
}

/// Options may stand before the command's name, so the parser must know every command's.
std::vector<Option> everyOption(const Commands &commands)
{
    std::vector<Option> options = globalOptions;
    for (const Command &command : commands) {
        std::ranges::copy_if(command.options, std::back_inserter(options),
                             [&](const Option &option) { return !findBy(options, option.name, &Option::name); });
    }
    return options;
}

const Command *takeCommand(const Commands &commands, QStringList &operands)
{
    for (const qsizetype words : {2, 1}) {
        const Command *command = findBy(commands, operands.mid(0, words).join(' '), &Command::name);
        if (command && operands.size() >= words) {
            operands.remove(0, words);
            return command;
        }
    }
    return nullptr;
}

void checkUsage(const Command &command, const Arguments &arguments)
{
    for (const auto &[name, values] : arguments.options.asKeyValueRange()) {
        const Option *option = findBy(command.options, name, &Option::name);
        if (!option)
            option = findBy(globalOptions, name, &Option::name);
        if (!option)
            refuse(ErrorCode::Usage, QString("“%1” has no option --%2.").arg(command.name, name));
        if (values.size() > 1 && !option->repeats)
            refuse(ErrorCode::Usage, QString("--%1 is given twice.").arg(name));
        if (values.contains("") && !option->mayBeEmpty)
            refuse(ErrorCode::Usage, QString("--%1 has an empty value.").arg(name));
    }
    if (!arguments.negatives.isEmpty() && !command.operands.contains("AMOUNT"))
        refuse(ErrorCode::Usage, QString("“%1” has no option %2.").arg(command.name, arguments.negatives.first()));
    const QStringList shape = command.operands.split(' ', Qt::SkipEmptyParts);
    const auto given = arguments.operands.size();
    if (given < std::ranges::count_if(shape, [](const QString &word) { return !word.startsWith('['); }))
        refuse(ErrorCode::Usage, shape[given] + " is missing. " + usageOf(command));
    if (given > shape.size() && !command.operands.contains("..."))
        refuse(ErrorCode::Usage,
               QString("“%1” is one word too many. %2").arg(arguments.operands[shape.size()], usageOf(command)));
}

void run(const QStringList &words)
{
    const Commands commands = allCommands();
    Arguments arguments = parseArguments(words, everyOption(commands));
    if (arguments.has("version"))
        return print(stdout, "remi-cli " + QCoreApplication::applicationVersion());

    const Command *command = takeCommand(commands, arguments.operands);
    if (arguments.has("help"))
        return print(stdout, command ? helpFor(*command) : overview(commands));
    if (!command) {
        const QString problem =
            arguments.operands.isEmpty()
                ? QString("A command is missing.")
                : QString("There is no command “%1”.")
                      .arg(arguments.operands.mid(0, arguments.operands.first() == "tournament" ? 2 : 1).join(' '));
        refuse(ErrorCode::Usage, problem + " “remi-cli --help” lists them.");
    }
    checkUsage(*command, arguments);
    if (const auto language = arguments.text("lang")) {
        if (!languages().contains(*language))
            refuse(ErrorCode::Usage, "--lang must be en, ro or nb.");
        useLanguage(*language);
    }

    Context context(arguments.text("db").value_or(QString()));
    const Reply reply = command->run(context, arguments);
    for (const QString &warning : reply.warnings)
        print(stderr, "warning: " + warning);
    if (const QString warning = context.takeSyncWarning(); !warning.isEmpty())
        print(stderr, "warning: " + warning);
    if (reply.json.isUndefined())
        return;
    if (arguments.has("json"))
        printJson(reply.json);
    else
        print(stdout, reply.text);
}

/// Drawing a PDF or a PNG needs fonts, which Qt keeps in its GUI layer. It still needs no display.
std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv)
{
    const auto isPicture = [](const char *word) {
        return QByteArray(word).toLower().endsWith(".pdf") || QByteArray(word).toLower().endsWith(".png");
    };
    if (std::none_of(argv, argv + argc, isPicture))
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return std::make_unique<QGuiApplication>(argc, argv);
}

ExitStatus report(const Error &error, bool asJson)
{
    print(stderr, "remi-cli: " + error.message);
    if (asJson)
        printJson(QJsonObject{{"error", QJsonObject{{"code", codeName(error.code)}, {"message", error.message}}}});
    if (error.code == ErrorCode::Usage)
        return WrongUsage;
    return isStorageFault(error.code) ? StorageFailed : Refused;
}

} // namespace
} // namespace remi::cli

int main(int argc, char **argv)
{
    // Under a locale that is not UTF-8, Qt would warn on every run.
    if (qEnvironmentVariableIsEmpty("LC_ALL") || qgetenv("LC_ALL") == "C")
        qputenv("LC_ALL", "C.UTF-8");
    const auto application = remi::cli::makeApplication(argc, argv);
    remi::prepareProcess();
    remi::useLanguage("en");
    const QStringList words = QCoreApplication::arguments();
    try {
        remi::cli::run(words);
        return remi::cli::Done;
    } catch (const remi::Error &error) {
        return remi::cli::report(error, words.contains("--json"));
    }
}
