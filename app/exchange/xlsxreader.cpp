#include "app/exchange/workbook.h"

#include "app/exchange/cells.h"
#include "app/exchange/ownsheet.h"
#include "app/exchange/xlsxpackage.h"
#include "model/base/lists.h"
#include "model/players/names.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QUrl>

// Debian has no sound xlsx reader, so this reads the few XML parts that hold cells.

namespace remi {
namespace {

constexpr int maxWorkbookSheets = 1000;

/// Lists the parts that one part points to.
struct Relationships {
    QHash<QString, QString> byId;
    /// The key is the last word of the relationship's type, such as "styles".
    QHash<QString, QString> byType;
};

/// An empty `part` stands for the package itself.
Relationships relationshipsOf(const XlsxPackage &package, const QString &part, Progress &progress)
{
    const QString folder = part.left(part.lastIndexOf('/') + 1);
    const QString list = folder + "_rels/" + part.mid(folder.size()) + ".rels";
    Relationships found;
    if (!package.has(list))
        return found;
    for (XlsxPart xml(package, list, progress); xml.nextElement();) {
        const QString target = QUrl::fromPercentEncoding(xml.attribute(u"Target").toUtf8());
        const QString path = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target);
        found.byId[xml.attribute(u"Id")] = path;
        found.byType[xml.attribute(u"Type").section('/', -1)] = path;
    }
    return found;
}

/// The format writes a character that XML cannot hold as its code, such as _x000D_ for a carriage return.
QString unescapedCell(const QString &text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return trimmedCell(text);
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        plain += text.mid(copied, match.capturedStart() - copied) + QChar(match.captured(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    return trimmedCell(plain + text.mid(copied));
}

enum class Shown { AsNumber, AsDate, AsTime };

Shown shownByBuiltInFormat(int format)
{
    if ((format >= 14 && format <= 17) || format == 22)
        return Shown::AsDate;
    return (format >= 18 && format <= 21) || (format >= 45 && format <= 47) ? Shown::AsTime : Shown::AsNumber;
}

Shown shownByFormatCode(QString code)
{
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|[\\_*].)");
    code = code.remove(literal).toLower();
    if (code.contains('d') || code.contains('y'))
        return Shown::AsDate;
    return code.contains(u":m") || code.contains(u":s") ? Shown::AsTime : Shown::AsNumber;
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

bool mayHoldScores(const Grid &grid, Progress &progress)
{
    return std::ranges::any_of(grid, [&](const GridRow &row) {
        progress.stopIfCancelled();
        return isOwnHeader(row) || std::ranges::count_if(row.cells, looksNumeric, &GridCell::text) >= 2;
    });
}

class WorkbookReader
{
public:
    WorkbookReader(const QByteArray &bytes, Progress &progress) : m_package(bytes), m_progress(progress)
    {
        checkByteCount(m_package.unpackedBytes(), maxImportBytes);
        readSheetList();
        checkByteCount(m_package.unpackedBytes(), names().contains(ownSheetName) ? maxImportBytes : maxSheetBytes);
    }

    [[nodiscard]] QStringList names() const { return mapped<QStringList>(m_tabs, &Tab::name); }

    Task<std::vector<WorkbookSheet>> read(QString name)
    {
        readStyles();
        co_await readSharedStrings();
        const bool wantsAll = name == everySheet && !contains(names(), name);
        if (wantsAll)
            name.clear();
        std::vector<WorkbookSheet> sheets;
        for (const Tab &tab : m_tabs) {
            if ((!wantsAll && !sheets.empty()) || (name.isEmpty() ? tab.hidden : nameKey(tab.name) != nameKey(name)))
                continue;
            WorkbookSheet sheet = co_await readCells(tab);
            if (!name.isEmpty() || m_tabs.size() == 1 || mayHoldScores(sheet.grid, m_progress))
                sheets.push_back(std::move(sheet));
        }
        if (!sheets.empty())
            co_return sheets;
        if (!name.isEmpty())
            refuseFile(Tr::tr("The workbook has no sheet “%1”. It has %2.").arg(name, listed(names())),
                       Remedy::PickSheet);
        const bool anyHidden = std::ranges::any_of(m_tabs, &Tab::hidden);
        refuseFile(
            Tr::tr("Remi finds no scores in the sheets that the workbook shows. It has %1.").arg(listed(names())),
            anyHidden ? Remedy::PickSheet : Remedy::None);
    }

private:
    struct Tab {
        QString name;
        QString part;
        bool hidden = false;
    };

    void readSheetList()
    {
        const QString book =
            relationshipsOf(m_package, {}, m_progress).byType.value("officeDocument", "xl/workbook.xml");
        m_parts = relationshipsOf(m_package, book, m_progress);
        if (m_package.has(book) && !book.endsWith(".bin")) {
            for (XlsxPart xml(m_package, book, m_progress); xml.nextElement();) {
                if (xml.isAt(u"workbookPr") && xml.flag(u"date1904"))
                    m_dayZero = QDate(1904, 1, 1);
                m_valuesAreStale |= xml.isAt(u"calcPr") && xml.flag(u"fullCalcOnLoad");
                if (xml.isAt(u"sheet"))
                    addTab(xml);
            }
        }
        if (m_tabs.empty())
            refuseFile(Tr::tr("Remi cannot read this kind of file. Save it as xlsx or CSV."));
    }

    void addTab(const XlsxPart &xml)
    {
        const QString part = m_parts.byId.value(xml.attribute(u"id")).toLower();
        // Sheets that shared a part would have it unpacked many times, past the limit.
        if (part.isEmpty() || findBy(m_tabs, part, &Tab::part))
            refuseAsDamaged();
        if (countOf(m_tabs) == maxWorkbookSheets)
            refuseFile(Tr::tr("The workbook has more than %1 sheets.").arg(maxWorkbookSheets));
        m_tabs.push_back({unescapedCell(xml.attribute(u"name")), part,
                          xml.attribute(u"state").endsWith("hidden", Qt::CaseInsensitive)});
    }

    void readStyles()
    {
        const QString part = m_parts.byType.value("styles", "xl/styles.xml");
        if (!m_package.has(part))
            return;
        QHash<int, Shown> custom;
        bool inCellStyles = false;
        for (XlsxPart xml(m_package, part, m_progress); xml.nextElement();) {
            const int format = xml.attribute(u"numFmtId").toInt();
            if (xml.isAt(u"numFmt"))
                custom[format] = shownByFormatCode(xml.attribute(u"formatCode").left(255));
            else if (xml.isAt(u"cellXfs") || xml.isAt(u"cellStyleXfs"))
                inCellStyles = xml.isAt(u"cellXfs");
            else if (xml.isAt(u"xf") && inCellStyles)
                m_styles << custom.value(format, shownByBuiltInFormat(format));
        }
    }

    Task<> readSharedStrings()
    {
        const QString part = m_parts.byType.value("sharedStrings", "xl/sharedStrings.xml");
        if (!m_package.has(part))
            co_return;
        for (XlsxPart xml(m_package, part, m_progress); xml.nextElement();) {
            co_await m_progress.checkpoint();
            if (xml.isAt(u"si"))
                m_strings << unescapedCell(xml.content().text);
            if (m_strings.size() > maxSheetCells)
                refuseAsTooManyCells();
        }
    }

    [[nodiscard]] QString numberAsShown(double number, Shown shown) const
    {
        constexpr int secondsInADay = 24 * 60 * 60;
        if (shown != Shown::AsNumber && number >= 0 && number < 1e6) {
            const qint64 seconds = std::llround(number * secondsInADay);
            const QString day = m_dayZero.addDays(seconds / secondsInADay).toString(Qt::ISODate);
            const QString time = QTime(0, 0).addSecs(static_cast<int>(seconds % secondsInADay)).toString(Qt::ISODate);
            if (shown == Shown::AsTime)
                return time;
            if (seconds > 0)
                return seconds % secondsInADay == 0 ? day : day + ' ' + time;
        }
        // Five decimals keep 1.25 from passing for a thousand with a separator.
        return QString::number(number, 'f', std::abs(number - std::round(number)) < 1e-6 ? 0 : 5);
    }

    [[nodiscard]] QString cellText(const QString &type, Shown shown, const XlsxPart::Content &content) const
    {
        const QString &text = content.text;
        // A formula that gives text may rightly give an empty one.
        if (text.isEmpty())
            return content.hasFormula && !(content.hasValue && type == u"str") ? formulaWithoutValue() : QString();
        bool isNumber = false;
        if (type == u"s") {
            const uint index = text.toUInt(&isNumber);
            if (!isNumber || std::cmp_greater_equal(index, m_strings.size()))
                refuseAsDamaged();
            return m_strings[index];
        }
        if (type == u"b")
            return text == u"1" ? "TRUE" : "FALSE";
        const double number = type.isEmpty() || type == u"n" ? text.toDouble(&isNumber) : 0;
        return isNumber ? numberAsShown(number, shown) : unescapedCell(text);
    }

    Task<WorkbookSheet> readCells(const Tab &tab) const
    {
        WorkbookSheet sheet{.name = tab.name, .others = names()};
        sheet.others.removeOne(tab.name);
        GridBuilder builder;
        int row = 0;
        int column = -1;
        for (XlsxPart xml(m_package, tab.part, m_progress); xml.nextElement();) {
            if (xml.isAt(u"row")) {
                co_await m_progress.checkpoint();
                row = std::max(row + 1, std::min(xml.attribute(u"r").toInt(), 1 << 20));
                column = -1;
            }
            if (!xml.isAt(u"c"))
                continue;
            column = columnOf(xml.attribute(u"r"), column + 1);
            const QString type = xml.attribute(u"t");
            const Shown shown = m_styles.value(xml.attribute(u"s").toInt());
            const XlsxPart::Content content = xml.content();
            builder.add(row, column, cellText(type, shown, content));
            if (m_valuesAreStale && content.hasFormula && !content.text.isEmpty() && sheet.warnings.isEmpty())
                sheet.warnings
                    << Tr::tr(
                           "%1: the file asks for its formulas to be worked out again, so their values may be wrong. Open it in a spreadsheet, and save it.")
                           .arg(placeText(row, column));
        }
        sheet.grid = builder.take();
        co_return sheet;
    }

    XlsxPackage m_package;
    Progress &m_progress;
    Relationships m_parts;
    std::vector<Tab> m_tabs;
    /// The index is the style's number.
    QList<Shown> m_styles;
    QStringList m_strings;
    QDate m_dayZero{1899, 12, 30};
    bool m_valuesAreStale = false;
};

} // namespace

Task<std::vector<WorkbookSheet>> readWorkbookSheets(const QByteArray &bytes, const QString &name, Progress &progress)
{
    WorkbookReader reader(bytes, progress);
    co_return co_await reader.read(name);
}

QStringList readSheetNames(const QByteArray &bytes, Progress &progress)
{
    return WorkbookReader(bytes, progress).names();
}

} // namespace remi
