#pragma once

#include "app/exchange/xlsxpackage.h"

namespace remi::test {

/// A workbook that a test puts together from its parts.
struct TestWorkbook {
    /// Rows as XML, from lines such as "Ana,5". A cell that starts with '<' is the XML inside its <c>, and one
    /// that starts with a space is the rest of its <c> from the attributes on.
    static QByteArray rowsOf(const QByteArray &lines)
    {
        QByteArray xml;
        for (const QByteArray &line : lines.split('\n')) {
            xml += "<row>";
            for (const QByteArray &cell : line.split(',')) {
                xml += cell.startsWith('<')   ? "<c>" + cell
                       : cell.startsWith(' ') ? "<c" + cell
                                              : "<c t='inlineStr'><is><t>" + cell + "</t></is>";
                xml += "</c>";
            }
            xml += "</row>";
        }
        return xml;
    }

    TestWorkbook &addSheet(const QByteArray &name, const QByteArray &rows, const QByteArray &state = "visible")
    {
        const QByteArray id = "s" + QByteArray::number(parts.size());
        tabs += "<sheet name='" + name + "' state='" + state + "' id='" + id + "'/>";
        links += "<Relationship Id='" + id + "' Type='t/worksheet' Target='../xl/" + id + ".xml'/>";
        parts.emplace_back("xl/" + id + ".xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
        return *this;
    }

    [[nodiscard]] QByteArray bytes() const
    {
        NamedParts all = parts;
        all.emplace_back("_rels/.rels", "<Relationships><Relationship Id='b' Type='t/officeDocument' Target='/xl/" +
                                            book + "'/></Relationships>");
        all.emplace_back("xl/" + book, "<workbook><sheets>" + tabs + "</sheets>" + settings + "</workbook>");
        all.emplace_back("xl/_rels/" + book + ".rels", "<Relationships>" + links + "</Relationships>");
        Progress progress;
        return packXlsx(all, progress).value();
    }

    QByteArray book = "workbook.xml";
    QByteArray settings;
    QByteArray tabs;
    QByteArray links;
    NamedParts parts;
};

} // namespace remi::test
