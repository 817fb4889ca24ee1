#include "app/exchange/grid.h"

#include "model/words.h"

#include <QDate>
#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <zip.h>

// Debian has no sound xlsx reader, so this reads the few XML parts that hold cells.

namespace remi {
namespace {

[[noreturn]] void refuseWorkbook(const QString &message)
{
    throw Error{ErrorCode::BadFile, message};
}

[[noreturn]] void refuseAsDamaged()
{
    refuseWorkbook(Tr::tr("The file is not an xlsx workbook, or it is damaged."));
}

class Package
{
public:
    explicit Package(const QByteArray &bytes)
    {
        zip_source_t *source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
        m_zip.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (!m_zip) {
            zip_source_free(source);
            refuseAsDamaged();
        }
        zip_uint64_t unpacked = 0;
        for (zip_int64_t index = 0; index < zip_get_num_entries(m_zip.get(), 0); ++index) {
            zip_stat_t entry{};
            zip_stat_index(m_zip.get(), index, 0, &entry);
            unpacked += std::min<zip_uint64_t>(entry.size, maxImportBytes + 1);
            if (unpacked > maxImportBytes)
                refuseWorkbook(Tr::tr("The workbook unpacks to more than the limit of 50 MB."));
        }
    }

    /// Calls `visit` at the start of each element of that part, if there is such a part.
    void eachElement(const QString &name, const std::function<void(QXmlStreamReader &)> &visit) const
    {
        const QByteArray path = name.toUtf8();
        zip_stat_t entry{};
        if (zip_stat(m_zip.get(), path.constData(), 0, &entry) != 0)
            return;
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(zip_fopen(m_zip.get(), path.constData(), 0),
                                                                      zip_fclose);
        QByteArray bytes(static_cast<qsizetype>(entry.size), '\0');
        // The second read finds a part that is longer than it says, or has the wrong checksum.
        char beyond = 0;
        if (!file || zip_fread(file.get(), bytes.data(), entry.size) != bytes.size() ||
            zip_fread(file.get(), &beyond, 1) != 0)
            refuseAsDamaged();

        QXmlStreamReader xml(bytes);
        while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::DTD) {
            if (xml.isStartElement())
                visit(xml);
        }
        if (xml.hasError() || xml.isDTD())
            refuseAsDamaged();
    }

private:
    std::unique_ptr<zip_t, void (*)(zip_t *)> m_zip{nullptr, zip_discard};
};

QString attribute(const QXmlStreamReader &xml, QStringView name)
{
    for (const QXmlStreamAttribute &candidate : xml.attributes()) {
        if (candidate.name() == name)
            return candidate.value().toString();
    }
    return {};
}

/// The text of the <t> and <v> elements inside the current one.
QString innerText(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v"))
            text += xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"rPh")
            xml.skipCurrentElement();
        else
            depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
    }
    return text;
}

/// By style number: whether it shows a number as a date.
QList<bool> dateStyles(const Package &package)
{
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|\\.)");
    static const QRegularExpression dayOrYear("[dy]", QRegularExpression::CaseInsensitiveOption);
    QHash<int, bool> custom;
    QList<bool> styles;
    bool inCellStyles = false;
    package.eachElement("xl/styles.xml", [&](QXmlStreamReader &xml) {
        const int format = attribute(xml, u"numFmtId").toInt();
        if (xml.name() == u"numFmt")
            custom[format] = attribute(xml, u"formatCode").remove(literal).contains(dayOrYear);
        else if (xml.name().endsWith(u"Xfs"))
            inCellStyles = xml.name() == u"cellXfs";
        else if (xml.name() == u"xf" && inCellStyles)
            styles << custom.value(format, (format >= 14 && format <= 17) || format == 22);
    });
    return styles;
}

int columnOf(const QString &reference, int otherwise)
{
    int column = 0;
    for (int index = 0;
         index < std::min<qsizetype>(reference.size(), 4) && reference[index] >= 'A' && reference[index] <= 'Z';
         ++index)
        column = column * 26 + reference[index].unicode() - 'A' + 1;
    return column == 0 ? otherwise : column - 1;
}

class WorkbookReader
{
public:
    explicit WorkbookReader(const QByteArray &bytes) : m_package(bytes), m_dateStyles(dateStyles(m_package))
    {
        m_package.eachElement("xl/sharedStrings.xml", [&](QXmlStreamReader &xml) {
            if (xml.name() == u"si")
                m_strings << innerText(xml);
        });
    }

    Workbook read()
    {
        QHash<QString, QString> parts;
        m_package.eachElement("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader &xml) {
            const QString target = attribute(xml, u"Target");
            parts[attribute(xml, u"Id")] = target.startsWith('/') ? target.mid(1) : "xl/" + target;
        });
        if (parts.isEmpty())
            refuseAsDamaged();
        Workbook workbook;
        m_package.eachElement("xl/workbook.xml", [&](QXmlStreamReader &xml) {
            if (const QString from1904 = attribute(xml, u"date1904"); from1904 == "1" || from1904 == "true")
                m_dayZero = QDate(1904, 1, 1);
            if (xml.name() == u"sheet" && workbook.grid.empty())
                workbook.grid = readSheet(parts.take(attribute(xml, u"id")));
            else if (xml.name() == u"sheet")
                workbook.otherSheets << attribute(xml, u"name");
        });
        return workbook;
    }

private:
    QString cellText(QXmlStreamReader &xml) const
    {
        const QString type = attribute(xml, u"t");
        const bool date = m_dateStyles.value(attribute(xml, u"s").toInt());
        const QString text = innerText(xml);
        if (type == "s")
            return m_strings.value(text.toInt()).trimmed();
        if (type == "b")
            return text == "1" ? "TRUE" : "FALSE";
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        if (!isNumber || !(type.isEmpty() || type == "n"))
            return text.trimmed();
        if (date && number > 0 && number < 1e6)
            return m_dayZero.addDays(static_cast<qint64>(number)).toString(Qt::ISODate);
        // Five decimals keep 1.25 from passing for a thousand with a separator.
        return std::abs(number - std::round(number)) < 1e-6 ? QString::number(number, 'f', 0)
                                                            : QString::number(number, 'f', 5);
    }

    Grid readSheet(const QString &part) const
    {
        Grid grid;
        int row = 0;
        int column = -1;
        qint64 cells = 0;
        m_package.eachElement(part, [&](QXmlStreamReader &xml) {
            if (xml.name() == u"row") {
                row = std::max(row + 1, std::min(attribute(xml, u"r").toInt(), 1 << 20));
                column = -1;
            }
            if (xml.name() != u"c")
                return;
            column = columnOf(attribute(xml, u"r"), column + 1);
            const QString text = cellText(xml);
            if (text.isEmpty())
                return;
            if (grid.empty() || grid.back().number != row)
                grid.push_back({row});
            QStringList &line = grid.back().cells;
            cells += std::max<qsizetype>(0, column + 1 - line.size());
            if (column >= maxGridColumns || cells > maxImportBytes)
                refuseWorkbook(Tr::tr("The sheet has more than %1 columns, or too many cells.").arg(maxGridColumns));
            line.resize(std::max<qsizetype>(line.size(), column + 1));
            line[column] = text;
        });
        return grid;
    }

    Package m_package;
    QList<bool> m_dateStyles;
    QStringList m_strings;
    QDate m_dayZero{1899, 12, 30};
};

} // namespace

Result<Workbook> readXlsx(const QByteArray &bytes)
{
    try {
        return WorkbookReader(bytes).read();
    } catch (const Error &error) {
        return tl::unexpected(error);
    }
}

} // namespace remi
