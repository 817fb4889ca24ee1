#include "app/exchange/reading.h"

#include "app/exchange/cells.h"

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

Warnings &Warnings::operator<<(const QString &warning)
{
    constexpr int mostKept = 1000;
    if (m_kept.size() < mostKept)
        m_kept << warning;
    else
        ++m_dropped;
    return *this;
}

QStringList Warnings::list() const
{
    return m_dropped == 0 ? m_kept : m_kept + QStringList(Tr::tr("And %n more.", nullptr, m_dropped));
}

} // namespace remi
