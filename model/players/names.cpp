#include "model/players/names.h"

#include "model/base/ids.h"
#include "model/base/words.h"

#include <QCollator>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace remi {
namespace {

// One character can carry any number of combining marks, so the length in memory needs a limit of its own.
constexpr qsizetype mostUnitsInACharacter = 12;

bool breaksTheLine(QChar unit)
{
    const QChar::Category category = unit.category();
    return category == QChar::Other_Control || category == QChar::Separator_Line ||
           category == QChar::Separator_Paragraph;
}

bool isInvisible(QChar unit)
{
    return unit.isSpace() || unit.category() == QChar::Other_Format;
}

/// SQLite and Qt both drop a byte order mark from the start of a text, so a name cannot keep one there.
QString trimmedName(const QString &typed)
{
    const auto isPadding = [](QChar unit) { return unit.isSpace() || unit == QChar::ByteOrderMark; };
    return typed.mid(std::ranges::find_if_not(typed, isPadding) - typed.begin()).trimmed();
}

NameOrder nameOrder = [](const QString &one, const QString &other) {
    // The C locale sorts by code point, which is no language's order.
    const QLocale locale = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
    thread_local QCollator collator(locale);
    if (collator.locale() != locale)
        collator.setLocale(locale);
    return collator.compare(one, other);
};

} // namespace

Result<QString> cleanName(const QString &typed, int longest)
{
    const QString name = trimmedName(typed).normalized(QString::NormalizationForm_C);
    if (std::ranges::all_of(name, isInvisible))
        return fail(ErrorCode::BadName, Tr::tr("A name cannot be empty."));
    if (std::ranges::any_of(name, breaksTheLine))
        return fail(ErrorCode::BadName, Tr::tr("A name cannot hold a line break, a tab or another control character."));
    if (name.size() > longest * mostUnitsInACharacter || charactersOf(name).size() > longest)
        return fail(
            ErrorCode::BadName,
            Tr::tr("The name “%1…” is longer than %2 characters.").arg(name.left(20), QString::number(longest)));
    return name;
}

QString nameKey(const QString &name)
{
    return trimmedName(name)
        .normalized(QString::NormalizationForm_D)
        .toCaseFolded()
        .normalized(QString::NormalizationForm_C)
        .replace(u'ş', u'ș')
        .replace(u'ţ', u'ț');
}

QString searchKey(const QString &text)
{
    QString key = nameKey(text).normalized(QString::NormalizationForm_D);
    key.removeIf([](QChar unit) { return unit.category() == QChar::Mark_NonSpacing; });
    return key.replace(u'ø', u'o').replace(u'æ', QString("ae"));
}

bool isOneSlipApart(QStringView one, QStringView other)
{
    const qsizetype same = std::ranges::mismatch(one, other).in1 - one.begin();
    one = one.sliced(same);
    other = other.sliced(same);
    const bool swapped = one.size() >= 2 && other.size() >= 2 && one[0] == other[1] && one[1] == other[0];
    return one.mid(1) == other || one == other.mid(1) || one.mid(1) == other.mid(1) ||
           (swapped && one.mid(2) == other.mid(2));
}

bool areNearlyOneName(const QString &one, const QString &other)
{
    constexpr int shortestStart = 3;
    constexpr int shortestWithASlip = 4;
    const auto [brief, full] = std::ranges::minmax({searchKey(one), searchKey(other)}, {}, &QString::size);
    return brief == full || (full.startsWith(brief) && (brief.size() >= shortestStart || full[brief.size()] == ' ')) ||
           (full.size() >= shortestWithASlip && isOneSlipApart(brief, full));
}

QString numberedName(const QString &name, const std::function<bool(const QString &)> &isTaken)
{
    QString free = name;
    for (int number = 2; isTaken(free); ++number) {
        const QString suffix = ' ' + QString::number(number);
        free = charactersOf(name).mid(0, maxNameLength - suffix.size()).join(QString()) + suffix;
    }
    return free;
}

QString uuidOfName(const QString &name)
{
    return uuidFrom("player:" + nameKey(name));
}

bool comesBefore(const QString &one, const QString &other)
{
    return nameOrder(one, other) < 0;
}

void useNameOrder(NameOrder order)
{
    nameOrder = order;
}

QStringList charactersOf(const QString &text)
{
    QStringList characters;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position())
        characters << text.sliced(start, finder.position() - start);
    return characters;
}

QString initialOf(const QString &name)
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, name);
    return name.left(finder.toNextBoundary()).toUpper();
}

Result<QStringList> namesInList(const QString &text)
{
    static const QRegularExpression lineEnd(R"(\R)");
    static const QRegularExpression separator("[,;\t]");
    static const QRegularExpression trimmings(R"(\A[\s,;]*([0-9]+[.)]\s+|[-*•]\s+)?|[\s,;]+\z)");
    static const QRegularExpression quoted(R"re(\A"(.*)"\z)re");
    const QStringList lines = text.split(text.trimmed().contains(lineEnd) ? lineEnd : separator);
    QStringList names;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        QString typed = QString(lines[index]).remove(trimmings);
        if (const QRegularExpressionMatch inside = quoted.match(typed); inside.hasMatch())
            typed = inside.captured(1).replace("\"\"", "\"");
        if (typed.isEmpty())
            continue;
        const auto name = cleanName(typed);
        if (!name)
            return fail(ErrorCode::BadName, Tr::tr("Line %1: %2").arg(numberText(index + 1), name.error().message));
        names << *name;
    }
    return names;
}

} // namespace remi
