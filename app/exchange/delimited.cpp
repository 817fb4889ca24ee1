#include "app/exchange/grid.h"

#include "model/words.h"

#include <QRegularExpression>

#include <csv.h>

namespace remi {
namespace {

struct Collector {
    Grid grid;
    GridRow row{1};
    bool tooWide = false;

    static void addCell(void *text, size_t size, void *self)
    {
        auto &collector = *static_cast<Collector *>(self);
        const QString cell = QString::fromUtf8(static_cast<const char *>(text), static_cast<qsizetype>(size)).trimmed();
        if (collector.row.cells.size() < maxGridColumns)
            collector.row.cells << cell;
        else if (!cell.isEmpty())
            collector.tooWide = true;
    }

    static void endRow(int /*terminator*/, void *self)
    {
        auto &collector = *static_cast<Collector *>(self);
        GridRow &row = collector.row;
        while (!row.cells.isEmpty() && row.cells.last().isEmpty())
            row.cells.removeLast();
        if (!row.cells.isEmpty())
            collector.grid.push_back(row);
        row = {row.number + 1};
    }
};

Collector parse(const QByteArray &utf8, char delimiter)
{
    Collector collector;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, delimiter);
    csv_set_space_func(&parser, [](unsigned char character) { return character == ' ' ? 1 : 0; });
    csv_parse(&parser, utf8.constData(), utf8.size(), Collector::addCell, Collector::endRow, &collector);
    csv_fini(&parser, Collector::addCell, Collector::endRow, &collector);
    csv_free(&parser);
    return collector;
}

/// A comma comes last, since it is also a decimal mark where the others are in use.
std::optional<char> delimiterOf(const QByteArray &utf8)
{
    for (const char delimiter : {'\t', ';', '|', ','}) {
        const Grid sample = parse(utf8.left(64LL * 1024), delimiter).grid;
        const auto split = std::ranges::count_if(sample, [](const GridRow &row) { return row.cells.size() > 1; });
        if (split >= 2 && (delimiter == ',' || static_cast<size_t>(split) * 3 > sample.size()))
            return delimiter;
    }
    return std::nullopt;
}

} // namespace

Result<Grid> readDelimited(const QString &text)
{
    QByteArray utf8 = text.toUtf8().replace("\r\n", "\n").replace('\r', '\n');
    const auto delimiter = delimiterOf(utf8);
    if (!delimiter) {
        static const QRegularExpression spaces("(?<=\\S) +(?=\\S)");
        utf8 = QString::fromUtf8(utf8).replace(spaces, "\t").toUtf8();
    }
    Collector parsed = parse(utf8, delimiter.value_or('\t'));
    if (parsed.tooWide)
        return fail(ErrorCode::BadFile, Tr::tr("The sheet has more than %1 columns.").arg(maxGridColumns));
    // A quote that never closes takes the rest of the file into one cell.
    if (utf8.count('"') % 2 == 1 && !parsed.grid.empty() && parsed.grid.back().cells.last().contains('\n'))
        return fail(ErrorCode::BadFile,
                    Tr::tr("Row %1 opens a quotation mark that is never closed.").arg(parsed.grid.back().number));
    return std::move(parsed.grid);
}

} // namespace remi
