#include "app/exchange/reading.h"

#include "app/exchange/cells.h"

#include <QUuid>

namespace remi {

void refuseFile(const QString &message, Remedy remedy)
{
    throw Error{ErrorCode::BadFile, message, remedy};
}

void refuseCell(int row, int column, const QString &reason, Remedy remedy)
{
    throw Error{ErrorCode::BadFile, placeText(row, column) + ": " + reason, remedy, columnLetters(column)};
}

void refuseAsTooManyCells()
{
    refuseFile(Tr::tr("The sheet is too large. The limits are %1 rows, %2 filled cells, %3 cells in all and %4 games.")
                   .arg(numberText(maxSheetRows), numberText(maxSheetCells), numberText(maxSheetArea),
                        numberText(maxSheetGames)));
}

void checkByteCount(qint64 bytes, qint64 limit)
{
    if (bytes > limit)
        refuseFile(Tr::tr("The file holds more than the limit of %1 MB.").arg(limit / megabyte));
}

QString plainUuid(const QString &text)
{
    // QUuid reads the start of a text, and ignores whatever follows.
    const QUuid uuid = QUuid::fromString(text);
    const bool isWhole =
        text.size() == uuid.toString(text.startsWith('{') ? QUuid::WithBraces : QUuid::WithoutBraces).size();
    return !uuid.isNull() && isWhole ? uuid.toString(QUuid::WithoutBraces) : QString();
}

Warnings &Warnings::operator<<(const QString &warning)
{
    constexpr int mostKept = 1000;
    if (m_kept.size() < mostKept)
        m_kept << warning;
    else
        ++m_dropped;
    return *this;
}

void Warnings::add(const QString &warning, Remedy remedy)
{
    if ((*this << warning).m_dropped == 0)
        m_remedies[warning] = remedy;
}

QStringList Warnings::list() const
{
    return m_dropped == 0 ? m_kept : m_kept + QStringList(Tr::tr("And %n more.", nullptr, m_dropped));
}

} // namespace remi
