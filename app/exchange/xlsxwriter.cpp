#include "app/exchange/sheetwriter.h"
#include "app/service/files.h"
#include "model/words.h"

#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace remi {

Result<QByteArray> SheetWriter::xlsx() const
{
    const QTemporaryDir folder;
    const QByteArray path = folder.filePath("scores.xlsx").toUtf8();
    lxw_workbook *book = folder.isValid() ? workbook_new(path.constData()) : nullptr;
    if (!book)
        return fail(ErrorCode::FileError, Tr::tr("The workbook cannot be made: %1.").arg(folder.errorString()));
    lxw_worksheet *sheet = workbook_add_worksheet(book, "Remi");
    lxw_format *bold = workbook_add_format(book);
    format_set_bold(bold);
    lxw_format *day = workbook_add_format(book);
    format_set_num_format(day, "yyyy-mm-dd");

    const QStringList header = m_wording.headings + m_players;
    const auto firstPlayer = static_cast<lxw_col_t>(ownHeadingCount);
    for (lxw_col_t column = 0; column < header.size(); ++column) {
        // A string cell is never run as a formula. Only a leading apostrophe needs the importer's escape.
        const QString text = header[column].startsWith('\'') ? defused(header[column]) : header[column];
        worksheet_write_string(sheet, 0, column, text.toUtf8().constData(), bold);
        lxw_row_col_options options{.hidden = column == 1};
        worksheet_set_column_opt(sheet, column, column, std::max(11, countOf(text) + 2), nullptr, &options);
    }
    worksheet_freeze_panes(sheet, 1, 0);
    lxw_row_t row = 0;
    for (const Line &line : m_lines) {
        lxw_datetime date{line.date.year(), line.date.month(), line.date.day()};
        worksheet_write_number(sheet, ++row, 0, static_cast<double>(line.game), nullptr);
        worksheet_write_string(sheet, row, 1, line.uuid.toUtf8().constData(), nullptr);
        worksheet_write_datetime(sheet, row, 2, &date, day);
        worksheet_write_string(sheet, row, 3, line.rules.toUtf8().constData(), nullptr);
        if (line.round > 0)
            worksheet_write_number(sheet, row, 4, line.round, nullptr);
        else
            worksheet_write_string(sheet, row, 4, m_wording.total.toUtf8().constData(), bold);
        for (const auto &[column, score] : line.scores)
            worksheet_write_number(sheet, row, firstPlayer + column, score, line.round > 0 ? nullptr : bold);
    }
    const lxw_error closed = workbook_close(book);
    if (closed != LXW_NO_ERROR || row >= LXW_ROW_MAX || header.size() > LXW_COL_MAX)
        return fail(ErrorCode::FileError, Tr::tr("The workbook cannot be made: %1.")
                                              .arg(closed != LXW_NO_ERROR ? lxw_strerror(closed)
                                                                          : Tr::tr("it has too many rows or columns")));
    return readFile(QString::fromUtf8(path), std::numeric_limits<int>::max());
}

} // namespace remi
