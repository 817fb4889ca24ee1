#include "app/cli/arguments.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace remi::cli {
namespace {

int wholeNumber(const QString &text, const QString &what)
{
    static const QRegularExpression digits(R"(\A\s*[+-]?[0-9]+\s*\z)");
    if (!digits.match(text).hasMatch())
        refuse(ErrorCode::Usage, QString("%1 must be a whole number, not “%2”.").arg(what, text));
    bool fits = false;
    const int number = text.toInt(&fits);
    if (!fits)
        refuse(ErrorCode::BadNumber, QString("%1 cannot be as large as %2.").arg(what, text));
    return number;
}

} // namespace

void refuse(ErrorCode code, const QString &message)
{
    throw Error{code, message};
}

std::optional<QString> Arguments::text(const QString &option) const
{
    return has(option) ? std::optional(texts(option).value(0)) : std::nullopt;
}

std::optional<int> Arguments::number(const QString &option) const
{
    return has(option) ? std::optional(wholeNumber(*text(option), "--" + option)) : std::nullopt;
}

std::optional<int> Arguments::choice(const QString &option, const QStringList &choices) const
{
    const auto given = text(option);
    if (given && !choices.contains(*given))
        refuse(ErrorCode::Usage,
               QString("--%1 is %2 or %3.").arg(option, choices.first(choices.size() - 1).join(", "), choices.last()));
    return given ? std::optional(indexOf(choices, *given)) : std::nullopt;
}

std::vector<int> Arguments::numbers(const QString &option) const
{
    std::vector<int> list;
    for (const QString &part : has(option) ? text(option)->split(',') : QStringList())
        list.push_back(wholeNumber(part, "--" + option));
    return list;
}

QDate Arguments::date(const QString &option) const
{
    if (!has(option))
        return {};
    const QDate day = QDate::fromString(*text(option), "yyyy-MM-dd");
    if (!day.isValid())
        refuse(ErrorCode::Usage,
               QString("--%1 must be a real date as YYYY-MM-DD, not “%2”.").arg(option, *text(option)));
    return day;
}

int Arguments::numberAt(int operand, const QString &what) const
{
    return wholeNumber(operands.value(operand), what);
}

Arguments parseArguments(const QStringList &words, const std::vector<Option> &known)
{
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const Option &option : known)
        parser.addOption({option.name, option.help, option.value});
    QStringList negatives;
    if (!parser.parse(words)) {
        // Given a true minus sign, the parser takes a negative number for an operand.
        static const QRegularExpression number(R"(\A[0-9.,]+\z)");
        QStringList mended = words;
        for (const QString &digits : parser.unknownOptionNames().filter(number)) {
            negatives << '-' + digits;
            std::ranges::replace(mended, negatives.last(), QString("−" + digits));
        }
        if (!parser.parse(mended))
            refuse(ErrorCode::Usage, parser.errorText());
    }

    Arguments arguments{.operands = parser.positionalArguments(), .negatives = negatives};
    for (const Option &option : known) {
        // A newer Qt prints a warning when it is asked for the values of an option that takes none.
        if (parser.isSet(option.name))
            arguments.options[option.name] = option.value.isEmpty() ? QStringList() : parser.values(option.name);
    }
    return arguments;
}

} // namespace remi::cli
