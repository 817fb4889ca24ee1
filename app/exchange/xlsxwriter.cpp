#include "app/exchange/sheetwriter.h"

#include "app/exchange/cells.h"
#include "app/exchange/plaintable.h"
#include "app/exchange/xlsxpackage.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

#include <unordered_map>

// A workbook of one sheet takes seven small XML parts. They are made here, in memory, since libxlsxwriter needs
// temporary files and does not report a failed write to them.

namespace remi {
namespace {

/// The values are indexes into the <cellXfs> of packWorkbook().
enum class CellStyle { Plain, Bold, Day };

const QByteArray spreadsheetSchema = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

struct Worksheet {
    /// The name must need no escape in XML.
    QString name;
    QByteArray xml;
};

/// The format reads _xFFFF_ as the character with that code. So it needs an escape itself, and it can stand for
/// the two characters that a name may hold and XML may not.
QString escapedCell(QString text)
{
    static const QRegularExpression startsAnEscape("_(?=x[0-9A-Fa-f]{4})");
    return text.replace(startsAnEscape, "_x005F_").replace(QChar(0xFFFE), "_xFFFE_").replace(QChar(0xFFFF), "_xFFFF_");
}

/// A workbook's texts, which its cells name by number. Some phones' previews show no text that stands in the cell.
class SharedStrings
{
public:
    SharedStrings()
    {
        m_xml.writeStartDocument("1.0", true);
        m_xml.writeStartElement("sst");
        m_xml.writeAttribute("xmlns", spreadsheetSchema);
    }

    int numberOf(const QString &text)
    {
        const auto [place, isNew] = m_numbers.try_emplace(text, countOf(m_numbers));
        if (isNew) {
            m_xml.writeStartElement("si");
            m_xml.writeTextElement("t", escapedCell(text));
            m_xml.writeEndElement();
        }
        return place->second;
    }

    [[nodiscard]] qint64 size() const { return m_bytes.size(); }

    QByteArray finish()
    {
        m_xml.writeEndDocument();
        return m_bytes;
    }

private:
    std::unordered_map<QString, int> m_numbers;
    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
};

Result<QByteArray> packWorkbook(const std::vector<Worksheet> &sheets, SharedStrings &strings, Progress &progress)
{
    const QByteArray prolog = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)";
    const QByteArray types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    const auto link = [&](const QByteArray &type, const QByteArray &target,
                          const QByteArray &number = {}) -> QByteArray {
        return R"(<Relationship Id=")" + type + number + R"(" Type=")" + types + '/' + type + R"(" Target=")" + target +
               R"("/>)";
    };
    const auto links = [&](const QByteArray &list) -> QByteArray {
        return prolog + R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)" +
               list + "</Relationships>";
    };
    const auto contentType = [](const QByteArray &part, const QByteArray &type) -> QByteArray {
        return R"(<Override PartName="/xl/)" + part +
               R"(" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.)" + type + R"(+xml"/>)";
    };
    QByteArray sheetTypes;
    QByteArray sheetLinks;
    QByteArray sheetList;
    NamedParts sheetParts;
    for (const auto &[name, xml] : sheets) {
        const QByteArray number = QByteArray::number(countOf(sheetParts) + 1);
        const QByteArray part = "worksheets/sheet" + number + ".xml";
        sheetTypes += contentType(part, "worksheet");
        sheetLinks += link("worksheet", part, number);
        sheetList +=
            R"(<sheet name=")" + name.toUtf8() + R"(" sheetId=")" + number + R"(" r:id="worksheet)" + number + R"("/>)";
        sheetParts.emplace_back("xl/" + part, xml);
    }
    NamedParts parts{
        {"[Content_Types].xml",
         prolog +
             R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
             R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
             R"(<Default Extension="xml" ContentType="application/xml"/>)" +
             contentType("workbook.xml", "sheet.main") + sheetTypes + contentType("styles.xml", "styles") +
             contentType("sharedStrings.xml", "sharedStrings") + "</Types>"},
        {"_rels/.rels", links(link("officeDocument", "xl/workbook.xml"))},
        {"xl/_rels/workbook.xml.rels",
         links(sheetLinks + link("styles", "styles.xml") + link("sharedStrings", "sharedStrings.xml"))},
        {"xl/sharedStrings.xml", strings.finish()},
        {"xl/workbook.xml", prolog + R"(<workbook xmlns=")" + spreadsheetSchema + R"(" xmlns:r=")" + types +
                                R"("><bookViews><workbookView/></bookViews><sheets>)" + sheetList +
                                "</sheets></workbook>"},
        {"xl/styles.xml",
         prolog + R"(<styleSheet xmlns=")" + spreadsheetSchema +
             R"("><numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/></numFmts>)"
             R"(<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>)"
             R"(<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>)"
             R"(<fills count="2"><fill><patternFill patternType="none"/></fill>)"
             R"(<fill><patternFill patternType="gray125"/></fill></fills>)"
             R"(<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>)"
             R"(<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>)"
             R"(<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>)"
             R"(<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>)"
             R"(<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/></cellXfs>)"
             R"(<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>)"}};
    parts.insert(parts.end(), sheetParts.begin(), sheetParts.end());
    return packXlsx(parts, progress);
}

class WorksheetXml
{
public:
    /// The header stays in view.
    WorksheetXml(SharedStrings &strings, const QStringList &header, int hiddenColumn = -1) : m_strings(strings)
    {
        m_xml.writeStartDocument("1.0", true);
        start("worksheet", {{"xmlns", spreadsheetSchema}});
        start("sheetViews");
        start("sheetView", {{"workbookViewId", "0"}});
        start("pane", {{"ySplit", "1"}, {"topLeftCell", "A2"}, {"activePane", "bottomLeft"}, {"state", "frozen"}});
        end(3);
        start("cols");
        for (int column = 0; column < header.size(); ++column) {
            start("col", {{"min", QString::number(column + 1)},
                          {"max", QString::number(column + 1)},
                          {"width", QString::number(std::max(12, countOf(header[column]) + 3))},
                          {"hidden", column == hiddenColumn ? "1" : "0"},
                          {"customWidth", "1"}});
            end();
        }
        end();
        start("sheetData");
        start("row", {{"r", m_row}});
        // A text cell is never run as a formula. Only a leading apostrophe needs the importer's escape.
        for (int column = 0; column < header.size(); ++column)
            addText(column, header[column].startsWith('\'') ? defused(header[column]) : header[column],
                    CellStyle::Bold);
    }

    void nextRow()
    {
        end();
        m_row.setNum(m_row.toInt() + 1);
        start("row", {{"r", m_row}});
    }

    void addText(int column, const QString &text, CellStyle style = CellStyle::Plain)
    {
        startCell(column, style);
        m_xml.writeAttribute("t", "s");
        m_xml.writeTextElement("v", QString::number(m_strings.numberOf(text)));
        end();
    }

    void addNumber(int column, const QVariant &number, CellStyle style = CellStyle::Plain)
    {
        startCell(column, style);
        m_xml.writeTextElement("v", number.toString());
        end();
    }

    void addDate(int column, QDate date)
    {
        // Spreadsheets disagree about the numbers of the earliest days, and the importer takes none past a million.
        if (date.year() > 1900 && date.year() < 4000)
            addNumber(column, QDate(1899, 12, 30).daysTo(date), CellStyle::Day);
        else
            addText(column, date.toString(Qt::ISODate));
    }

    [[nodiscard]] qint64 size() const { return m_bytes.size(); }

    QByteArray finish()
    {
        m_xml.writeEndDocument();
        return m_bytes;
    }

private:
    void start(const QString &element, std::initializer_list<std::pair<QString, QString>> attributes = {})
    {
        m_xml.writeStartElement(element);
        for (const auto &[name, value] : attributes)
            m_xml.writeAttribute(name, value);
    }

    void end(int elements = 1)
    {
        while (elements-- > 0)
            m_xml.writeEndElement();
    }

    void startCell(int column, CellStyle style)
    {
        start("c", {{"r", columnLetters(column) + m_row}});
        if (style != CellStyle::Plain)
            m_xml.writeAttribute("s", QString::number(static_cast<int>(style)));
    }

    SharedStrings &m_strings;
    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
    QString m_row = "1";
};

Worksheet worksheetOf(const PlainTable &table, SharedStrings &strings)
{
    WorksheetXml sheet(strings, table.header);
    for (const QVariantList &row : table.rows) {
        sheet.nextRow();
        for (int column = 0; column < row.size(); ++column) {
            if (row[column].typeId() == QMetaType::QString)
                sheet.addText(column, row[column].toString());
            else if (row[column].isValid())
                sheet.addNumber(column, row[column]);
        }
    }
    return {table.name, sheet.finish()};
}

} // namespace

Result<QByteArray> xlsxOf(const PlainTable &table, Progress &progress)
{
    SharedStrings strings;
    return packWorkbook({worksheetOf(table, strings)}, strings, progress);
}

Task<QByteArray> SheetWriter::xlsx(Progress &progress) const
{
    SharedStrings strings;
    WorksheetXml sheet(strings, m_wording.headings + m_players, IdColumn);
    for (const Line &line : m_lines) {
        co_await progress.reach(&line - m_lines.data(), m_lines.size());
        sheet.nextRow();
        sheet.addNumber(GameColumn, line.game);
        sheet.addText(IdColumn, line.uuid);
        sheet.addDate(DateColumn, line.date);
        sheet.addText(RulesColumn, line.rules);
        const CellStyle style = line.round == totalsLine ? CellStyle::Bold : CellStyle::Plain;
        if (line.round > 0)
            sheet.addNumber(RoundColumn, line.round);
        else
            sheet.addText(RoundColumn, labelOf(line), style);
        for (const auto &[column, score] : line.scores)
            sheet.addNumber(FirstPlayerColumn + column, score, style);
        // The margin is for the other parts.
        orThrow(checkImportable(sheet.size() + strings.size(), maxImportBytes - megabyte));
    }
    std::vector<Worksheet> sheets;
    sheets.push_back({ownSheetName.toString(), sheet.finish()});
    if (!m_standings.rows.isEmpty())
        sheets.push_back(worksheetOf(m_standings, strings));
    co_return orThrow(packWorkbook(sheets, strings, progress));
}

} // namespace remi
