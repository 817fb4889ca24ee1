#include "app/exchange/ownsheet.h"

#include <QSet>

#include <csv.h>

namespace remi {
namespace {

constexpr qsizetype delimitedPieceBytes = 32LL * 1024;
const QByteArray byteOrderMark = "\xEF\xBB\xBF";

/// Gathers the filled cells that libcsv finds. It checks nothing, since an exception must not pass through C.
class CellSplitter
{
    Q_DISABLE_COPY_MOVE(CellSplitter)

public:
    struct Found {
        int row = 0;
        int column = 0;
        QString text;
    };

    explicit CellSplitter(char delimiter)
    {
        csv_init(&m_parser, CSV_REPALL_NL);
        csv_set_delim(&m_parser, delimiter);
        csv_set_space_func(&m_parser, [](unsigned char character) { return character == ' ' ? 1 : 0; });
        csv_set_blk_size(&m_parser, delimitedPieceBytes);
    }
    ~CellSplitter() { csv_free(&m_parser); }

    /// Returns the cells that end in this piece of the text.
    std::vector<Found> split(QByteArrayView piece, bool isLast)
    {
        if (std::cmp_not_equal(csv_parse(&m_parser, piece.data(), piece.size(), addCell, endRow, this), piece.size()))
            throw std::bad_alloc();
        if (isLast)
            csv_fini(&m_parser, addCell, endRow, this);
        return std::exchange(m_found, {});
    }

private:
    static void addCell(void *bytes, size_t size, void *self)
    {
        auto &splitter = *static_cast<CellSplitter *>(self);
        const QString text = QString::fromUtf8(static_cast<const char *>(bytes), static_cast<qsizetype>(size));
        if (const QString cell = trimmedCell(text); !cell.isEmpty())
            splitter.m_found.push_back({splitter.m_row, splitter.m_column, cell});
        ++splitter.m_column;
    }

    static void endRow(int /*terminator*/, void *self)
    {
        auto &splitter = *static_cast<CellSplitter *>(self);
        ++splitter.m_row;
        splitter.m_column = 0;
    }

    csv_parser m_parser{};
    std::vector<Found> m_found;
    int m_row = 1;
    int m_column = 0;
};

std::optional<char> ownDelimiterOf(const QByteArray &utf8)
{
    for (const OwnWording &wording : ownWordings()) {
        for (const char delimiter : {',', ';', '\t'}) {
            if (utf8.startsWith(wording.headings.join(QChar::fromLatin1(delimiter)).toUtf8()))
                return delimiter;
        }
    }
    return std::nullopt;
}

/// A comma is tried last, since it is also a decimal mark where the other delimiters are in use.
std::optional<char> delimiterOf(const QByteArray &utf8)
{
    for (const char delimiter : {'\t', ';', '|', ','}) {
        QSet<int> rows;
        QSet<int> splitRows;
        for (const auto &cell : CellSplitter(delimiter).split(utf8.left(2 * delimitedPieceBytes), true)) {
            rows << cell.row;
            if (cell.column > 0)
                splitRows << cell.row;
        }
        if (splitRows.size() >= 2 && (delimiter == ',' || splitRows.size() * 3 > rows.size()))
            return delimiter;
    }
    return std::nullopt;
}

/// Puts a tab in each run of spaces that stands between two words, outside quotation marks.
void partWordsWithTabs(QByteArray &utf8, Progress &progress)
{
    bool inQuotes = false;
    bool afterWord = false;
    char *gap = nullptr;
    for (char &letter : utf8) {
        if (letter == '\n' || letter == '\t') {
            progress.stopIfCancelled();
            inQuotes = afterWord = false;
            gap = nullptr;
        } else if (letter != ' ') {
            if (gap)
                *std::exchange(gap, nullptr) = '\t';
            inQuotes = inQuotes != (letter == '"');
            afterWord = true;
        } else if (afterWord && !inQuotes) {
            gap = &letter;
        }
    }
}

} // namespace

Task<Grid> readDelimited(QByteArray &utf8, Progress &progress)
{
    // Files that are joined end to end have byte order marks in the middle. Only in Remi's own header is one
    // a part of a name.
    utf8.replace("\r\n", "\n").replace('\r', '\n').replace('\n' + byteOrderMark, "\n");
    auto delimiter = ownDelimiterOf(utf8);
    if (!delimiter)
        delimiter = delimiterOf(utf8.replace(byteOrderMark, ""));
    if (!delimiter)
        partWordsWithTabs(utf8, progress);

    CellSplitter splitter(delimiter.value_or('\t'));
    GridBuilder builder;
    for (qsizetype start = 0; start < utf8.size(); start += delimitedPieceBytes) {
        co_await progress.reach(start, utf8.size());
        const qsizetype length = std::min(delimitedPieceBytes, utf8.size() - start);
        for (const auto &cell : splitter.split({utf8.constData() + start, length}, start + length == utf8.size()))
            builder.add(cell.row, cell.column, cell.text);
    }
    Grid grid = builder.take();
    // A quotation mark that is never closed takes the rest of the file into one cell.
    if (!grid.empty() && grid.back().cells.back().text.contains('\n') && utf8.count('"') % 2 == 1)
        refuseFile(Tr::tr("Row %1 opens a quotation mark that is never closed.").arg(grid.back().number));
    utf8.clear();
    co_return grid;
}

} // namespace remi
