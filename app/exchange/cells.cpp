#include "app/exchange/cells.h"

#include "model/base/words.h"

#include <QHash>
#include <QRegularExpression>

namespace remi {
namespace {

/// No number, date or usual heading is longer than this, so a longer cell need not be matched against anything.
constexpr int longestToken = 80;

bool mayBeANumber(const QString &cell)
{
    return cell.size() <= longestToken && std::ranges::any_of(cell, [](QChar letter) { return letter.isNumber(); });
}

QRegularExpression pattern(const QString &text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(text), QRegularExpression::CaseInsensitiveOption);
}

/// Puts the text in lower case, and removes its accents and punctuation.
QString folded(const QString &cell)
{
    static const QRegularExpression noise(R"([\p{M}.:_()*=])");
    return cell.normalized(QString::NormalizationForm_KD).remove(noise).toLower().simplified();
}

int monthNamed(const QString &word)
{
    static const QStringList months{"jan ian", "feb", "mar", "apr",     "may mai", "jun iun",
                                    "jul iul", "aug", "sep", "oct okt", "nov noi", "dec des"};
    for (int month = 1; month <= 12; ++month) {
        if (months[month - 1].split(' ').contains(word.left(3).toLower()))
            return month;
    }
    return 0;
}

QDate dateOf(const QString &year, int month, const QString &day)
{
    const int number = year.toInt();
    return {year.size() > 2 ? number : number + (number < 70 ? 2000 : 1900), month, day.toInt()};
}

bool startsLikeAFormula(const QString &text)
{
    static const QRegularExpression start(R"(\A'*[=+\-@])");
    return text.contains(start);
}

/// With fewer decimals than its exponent, a number may have been rounded: 123 also shows as 1.2E+02.
std::optional<int> exactScientific(const QString &text)
{
    static const QRegularExpression shape = pattern(R"(([-−])?([0-9])[.,]([0-9]+)e\+?0*([0-7]))");
    const QRegularExpressionMatch match = shape.match(text);
    const QString decimals = match.captured(3);
    const int exponent = match.captured(4).toInt();
    if (!match.hasMatch() || decimals.size() < exponent || !decimals.mid(exponent).remove('0').isEmpty())
        return std::nullopt;
    return (match.captured(2) + decimals.left(exponent)).toInt() * (match.captured(1).isEmpty() ? 1 : -1);
}

} // namespace

bool isDash(const QString &cell)
{
    const auto isADash = [](QChar letter) { return QStringView(u"-−–—").contains(letter); };
    return (cell.size() == 1 || cell.size() == 2) && std::ranges::all_of(cell, isADash);
}

bool marksAbsence(const QString &cell)
{
    static const QStringList marks{"na", "n/a", "n.a.", "#n/a", "x", "×"};
    return cell.size() <= 4 && marks.contains(cell, Qt::CaseInsensitive);
}

std::optional<int> scoreIn(const QString &cell)
{
    if (cell.isEmpty())
        return std::nullopt;
    bool plain = false;
    if (const int number = cell.toInt(&plain); plain && cell.size() < 9)
        return number;
    // A dash has no digit, but is this short even with an apostrophe before it.
    if (cell.size() > 3 && !mayBeANumber(cell))
        return std::nullopt;

    static const QRegularExpression shape =
        pattern(R"((\()?([-−–+])? ?([0-9]{1,8}|[1-9][0-9]{0,1}[ .,'’][0-9]{3})([.,]0+)?(\)|-)?)");
    static const QRegularExpression oneOrThousand = pattern(R"(\W*[1-9][0-9]?[.,]000\W*)");
    static const QRegularExpression notADigit("[^0-9]");
    const QString text = undefused(cell).normalized(QString::NormalizationForm_KC);
    if (isDash(text))
        return 0;
    const QRegularExpressionMatch match = shape.match(text);
    if (!match.hasMatch())
        return exactScientific(text);
    if (oneOrThousand.match(text).hasMatch() || (match.captured(1) == "(") != (match.captured(5) == ")"))
        return std::nullopt;
    const bool negative = !match.captured(5).isEmpty() || (!match.captured(2).isEmpty() && match.captured(2) != "+");
    return match.captured(3).remove(notADigit).toInt() * (negative ? -1 : 1);
}

bool looksNumeric(const QString &cell)
{
    static const QRegularExpression shape = pattern(R"([-−–+(]?[0-9][0-9 .,]*(e[-+]?[0-9]+)?\)?)");
    return scoreIn(cell) || cell == formulaWithoutValue() ||
           (mayBeANumber(cell) && shape.match(cell).hasMatch() && !looksLikeDate(cell));
}

bool isWords(const QString &cell)
{
    return !cell.isEmpty() && !looksNumeric(cell) && !looksLikeDate(cell);
}

const QString &formulaWithoutValue()
{
    // Nobody can type a null character into a cell.
    static const QString mark = QString('=') + QChar(QChar::Null);
    return mark;
}

QDate dateIn(const QString &cell, DateOrder order)
{
    static const QString time = R"(\.?([T ,]+[0-9]{1,2}:[0-9]{2}.*)?)";
    static const QString weekday = R"((?:\p{L}+\.?,? )?)";
    static const QRegularExpression yearFirst = pattern(R"(([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2}))" + time);
    static const QRegularExpression yearLast =
        pattern(weekday + R"(([0-9]{1,2})([-/.]) ?([0-9]{1,2})\2 ?([0-9]{4}|[0-9]{2}))" + time);
    static const QRegularExpression dayAndName =
        pattern(weekday + R"(([0-9]{1,2})(?:st|nd|rd|th)?[-. /]*(\p{L}{3,})[-., /]*([0-9]{4}|[0-9]{2}))" + time);
    static const QRegularExpression nameAndDay =
        pattern(weekday + R"((\p{L}{3,})\.? ([0-9]{1,2})(?:st|nd|rd|th)?,? ([0-9]{4}))" + time);
    if (const auto match = yearFirst.match(cell); match.hasMatch())
        return dateOf(match.captured(1), match.captured(2).toInt(), match.captured(3));
    if (const auto match = yearLast.match(cell); match.hasMatch()) {
        // Nobody writes the month first with dots.
        const bool dayFirst = order == DateOrder::DayFirst || match.captured(2) == ".";
        return dateOf(match.captured(4), match.captured(dayFirst ? 3 : 1).toInt(), match.captured(dayFirst ? 1 : 3));
    }
    if (const auto match = dayAndName.match(cell); match.hasMatch())
        return dateOf(match.captured(3), monthNamed(match.captured(2)), match.captured(1));
    if (const auto match = nameAndDay.match(cell); match.hasMatch())
        return dateOf(match.captured(3), monthNamed(match.captured(1)), match.captured(2));
    return {};
}

bool looksLikeDate(const QString &cell)
{
    return cell.size() >= 6 && mayBeANumber(cell) &&
           (dateIn(cell, DateOrder::DayFirst).isValid() || dateIn(cell, DateOrder::MonthFirst).isValid());
}

QString timeIn(const QString &cell)
{
    static const QRegularExpression time("[0-9]{1,2}:[0-9]{2}.*");
    return time.match(cell).captured();
}

Heading headingOf(const QString &cell)
{
    static const QHash<QString, Heading> words = [] {
        // The lists leave out words that are also common names, such as Dag, Luna and Max.
        const std::pair<Heading, QString> lists[]{
            {Heading::Date, "date|day|played|timestamp|dato|data|ziua|zi"},
            {Heading::Game,
             "game|games|session|match|evening|spill|omgang|parti|kveld|økt|joc|jocul|partida|sesiune|sesiunea|meci|seara"},
            {Heading::Round,
             "round|rounds|rnd|hand|deal|runde|runder|giv|runda|mana|tura|#|no|nr|num|number|nummer|numar|nr crt"},
            {Heading::Player, "player|players|name|names|spiller|spillere|navn|jucator|jucatori|jucatorul|nume"},
            {Heading::Score, "score|scores|points|pts|result|poeng|resultat|scor|puncte|punctaj|rezultat"},
            {Heading::Table, "table|bord|masa"},
            {Heading::Winner, "winner|winners|won by|vinner|vinnere|castigator|castigatorul|castigatori"},
            {Heading::Rules, "rules|regler|reguli"},
            {Heading::Total,
             "total|totals|sum|grand total|subtotal|total score|final score|totalt|poengsum|sluttsum|til sammen|suma|totaluri|scor final|running total|total so far|cumulative|løpende sum|total cumulat|σ|∑"},
            {Heading::Summary,
             "average|avg|mean|difference|diff|differanse|diferenta|place|rank|position|wins|snitt|gjennomsnitt|plass|plassering|seire|medie|media|loc|locul|victorii"},
            {Heading::Other,
             "id|index|row|note|notes|comment|comments|dealer|contract|time|year|month|week|duration|cards|pcr|notat|notater|kommentar|merknad|giver|krav|tid|ar|maned|uke|kort|nota|observatii|comentariu|comentarii|ora|anul|carti|jokers|minutes|margin|jokere|minutter|varighet|jokeri|minute|durata"},
        };
        QHash<QString, Heading> all;
        for (const auto &[heading, list] : lists) {
            for (const QString &word : list.split('|'))
                all[word] = heading;
        }
        return all;
    }();
    static const QRegularExpression counterWord(R"( ?(#| no| nr| number| id)\z)");
    static const QRegularExpression countOfThings(R"(\A(number of|no of|# of|antall|numar de|numarul de|nr de) )");
    if (cell.size() > longestToken)
        return Heading::Unknown;
    const QString text = folded(cell);
    if (const QRegularExpressionMatch count = countOfThings.match(text); count.hasMatch())
        return words.value(text.mid(count.capturedEnd())) == Heading::Round ? Heading::RoundCount : Heading::Other;
    return words.value(text, words.value(QString(text).remove(counterWord), Heading::Unknown));
}

bool namesARound(const QString &cell)
{
    static const QRegularExpression shape = pattern(
        R"((r|rd|rnd|round|runde|runda|hand|mana|giv|tura|game|spill|joc)? ?#?[0-9]{1,3}(st|nd|rd|th)?|[3-9](-[0-9]{1,2})+)");
    return mayBeANumber(cell) && shape.match(folded(cell)).hasMatch();
}

QString columnLetters(int column)
{
    QString letters;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        letters.prepend(QChar('A' + (rest - 1) % 26));
    return letters;
}

QString placeText(int row, int column)
{
    return Tr::tr("Row %1, column %2").arg(QString::number(row), columnLetters(column));
}

QString defused(const QString &text)
{
    return startsLikeAFormula(text) ? '\'' + text : text;
}

QString undefused(const QString &text)
{
    return text.startsWith('\'') && startsLikeAFormula(text) ? text.mid(1) : text;
}

} // namespace remi
