#include "model/names.h"

#include "model/words.h"

#include <QTextBoundaryFinder>

namespace remi {
namespace {

// A character may be a pile of combining marks; this bounds the pile.
constexpr int maxCodeUnits = maxNameLength * 12;

int characterCount(const QString &text)
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    int count = 0;
    while (finder.toNextBoundary() > 0)
        ++count;
    return count;
}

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

} // namespace

Result<QString> cleanName(const QString &typed)
{
    const QString name = typed.trimmed().normalized(QString::NormalizationForm_C);
    if (std::ranges::all_of(name, isInvisible))
        return fail(ErrorCode::BadName, Tr::tr("A name cannot be empty."));
    if (std::ranges::any_of(name, breaksTheLine))
        return fail(ErrorCode::BadName, Tr::tr("A name cannot hold a line break, a tab or another control character."));
    if (name.size() > maxCodeUnits || characterCount(name) > maxNameLength)
        return fail(
            ErrorCode::BadName,
            Tr::tr("The name “%1…” is longer than %2 characters.").arg(name.left(20), QString::number(maxNameLength)));
    return name;
}

QString nameKey(const QString &name)
{
    return name.trimmed()
        .normalized(QString::NormalizationForm_D)
        .toCaseFolded()
        .normalized(QString::NormalizationForm_C);
}

QString initialOf(const QString &name)
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, name);
    return name.left(finder.toNextBoundary()).toUpper();
}

} // namespace remi
