#pragma once

#include "app/service/task.h"

#include <QHash>

#include <QStringList>

// These are the limits and refusals that all readers of a user's file share. A reader refuses by throwing an Error.

namespace remi {

// The limits keep an import within 1 GB of memory. An export is held to them too, so that it can be read back.

constexpr qint64 megabyte = 1024LL * 1024;
/// Limits Remi's own JSON, and its own xlsx when unpacked. Both are several times longer than its CSV.
constexpr qint64 maxImportBytes = 150 * megabyte;
/// Limits every other file, when unpacked.
constexpr qint64 maxSheetBytes = 50 * megabyte;
constexpr int maxSheetColumns = 2000;
constexpr int maxSheetRows = 1'000'000;
/// Limits the filled cells, and also the entries that they make, which include those of players who sat out.
constexpr int maxSheetCells = 4'000'000;
/// Limits the number of rows times the number of columns.
constexpr qint64 maxSheetArea = 50'000'000;
constexpr int maxSheetGames = 100'000;

[[noreturn]] void refuseFile(const QString &message, Remedy remedy = Remedy::None);
/// `reason` follows the place of the cell, so it starts with a small letter.
[[noreturn]] void refuseCell(int row, int column, const QString &reason, Remedy remedy = Remedy::None);
[[noreturn]] void refuseAsTooManyCells();
void checkByteCount(qint64 bytes, qint64 limit);

/// Spells a UUID as Remi stores it. It is empty if the text is anything more or less than a UUID.
[[nodiscard]] QString plainUuid(const QString &text);

/// Keeps the first warnings and counts the rest, since a large file could give millions.
class Warnings
{
public:
    Warnings &operator<<(const QString &warning);
    /// `remedy` is the choice that would have the file read otherwise.
    void add(const QString &warning, Remedy remedy);
    [[nodiscard]] QStringList list() const;
    [[nodiscard]] const QHash<QString, Remedy> &remedies() const { return m_remedies; }

private:
    QHash<QString, Remedy> m_remedies;
    QStringList m_kept;
    int m_dropped = 0;
};

} // namespace remi
