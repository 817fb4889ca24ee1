#include "app/exchange/plaintable.h"

#include "app/exchange/cells.h"
#include "app/exchange/ownsheet.h"
#include "app/service/language.h"

namespace remi {

QString quotedCell(const QString &text)
{
    return '"' + defused(text).replace('"', "\"\"") + '"';
}

QByteArray csvOf(const PlainTable &table)
{
    const auto delimiter = ownWordings().value(currentLanguage()).delimiter;
    const auto line = [&](const auto &cells) -> QByteArray {
        QStringList texts;
        for (const auto &item : cells) {
            const QVariant &cell = item;
            // Spreadsheets that part their cells with semicolons have a decimal comma.
            texts << (cell.typeId() == QMetaType::QString ? quotedCell(cell.toString())
                      : delimiter == ';'                  ? cell.toString().replace('.', ',')
                                                          : cell.toString());
        }
        return texts.join(delimiter).toUtf8() + "\r\n";
    };
    QByteArray text = "\xEF\xBB\xBF" + line(table.header);
    for (const QVariantList &row : table.rows)
        text += line(row);
    return text;
}

} // namespace remi
