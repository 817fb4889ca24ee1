#include "app/exchange/printout.h"

#include "app/display/gametext.h"
#include "app/display/rulestext.h"
#include "model/base/words.h"
#include "model/game/places.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>

namespace remi {
namespace {

// Everything is laid out in these units, and scaled to the page or the picture.
constexpr int pageWidth = 800;
constexpr int margin = 24;
constexpr int titleHeight = 92;
constexpr int footerRowHeight = 36;
constexpr QRgb felt = 0x14503C;
constexpr QRgb cream = 0xFBF7EC;
constexpr QRgb ink = 0x1B2620;
constexpr QRgb goldWash = 0xF8E6B2;
constexpr QRgb ruleColour = 0xBDB49C;

QFont fontOf(int size, bool bold = false)
{
    QFont font("Roboto");
    font.setPixelSize(size);
    font.setBold(bold);
    return font;
}

class SheetPainter
{
public:
    explicit SheetPainter(const Printout &sheet) : m_sheet(sheet), m_labelWidth(sheet.blank ? 190 : 96)
    {
        m_columnWidth =
            static_cast<double>(pageWidth - 2 * margin - m_labelWidth) / std::max(1, countOf(sheet.header) - 1);
        const auto widest = [&] {
            int width = 0;
            for (const QString &word : sheet.header.mid(1).join(' ').replace('-', "- ").split(' '))
                width = std::max(width, QFontMetrics(fontOf(m_nameSize, true)).horizontalAdvance(word));
            return width;
        };
        while (m_nameSize > 9 && widest() > m_columnWidth - 8)
            --m_nameSize;
        for (const QString &name : sheet.header) {
            const QRect box(0, 0, static_cast<int>(m_columnWidth) - 6, 1000);
            m_headerHeight = std::max(
                m_headerHeight,
                QFontMetrics(fontOf(m_nameSize, true)).boundingRect(box, Qt::TextWordWrap, name).height() + 24);
        }
    }

    [[nodiscard]] int rowHeight() const { return m_sheet.blank ? (countOf(m_sheet.rows) <= 12 ? 68 : 44) : 28; }

    [[nodiscard]] int heightFor(int rows) const
    {
        return titleHeight + m_headerHeight + rows * rowHeight() + countOf(m_sheet.footer) * footerRowHeight +
               2 * margin;
    }

    /// Paints one page. The footer follows the last row.
    void paint(QPainter &painter, int firstRow, int rows, bool onFelt) const
    {
        if (onFelt)
            painter.fillRect(0, 0, pageWidth, titleHeight, QColor(felt));
        painter.setPen(QColor(onFelt ? cream : felt));
        drawFitted(painter, {margin, 14, pageWidth - 2 * margin, 40}, m_sheet.title, 30, true, Qt::AlignLeft);
        drawFitted(painter, {margin, 54, pageWidth - 2 * margin, 26}, m_sheet.subtitle, 16, false, Qt::AlignLeft);

        const bool last = firstRow + rows == countOf(m_sheet.rows);
        int y = titleHeight + margin / 2;
        const int height = m_headerHeight + rows * rowHeight() + (last ? countOf(m_sheet.footer) * footerRowHeight : 0);
        for (const int column : m_sheet.leaders)
            painter.fillRect(cell(column, y, height), QColor(goldWash));
        painter.setPen(QColor(ruleColour));
        for (int column = 1; m_sheet.blank && column < m_sheet.header.size(); ++column)
            painter.drawLine(cell(column, y, height).topLeft(), cell(column, y, height).bottomLeft());

        painter.setPen(QColor(ink));
        painter.setFont(fontOf(m_nameSize, true));
        for (int column = 0; column < m_sheet.header.size(); ++column) {
            QTextOption option(column == 0 ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
            option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
            painter.drawText(cell(column, y, m_headerHeight).adjusted(3, 0, -3, 0), m_sheet.header[column], option);
        }
        y += m_headerHeight;
        for (const QStringList &row : m_sheet.rows.mid(firstRow, rows))
            y += drawRow(painter, row, y, false);
        for (const QStringList &row : last ? m_sheet.footer : QList<QStringList>())
            y += drawRow(painter, row, y, true);
    }

private:
    [[nodiscard]] QRectF cell(int column, int y, int height) const
    {
        return column == 0 ? QRectF(margin, y, m_labelWidth, height)
                           : QRectF(margin + m_labelWidth + (column - 1) * m_columnWidth, y, m_columnWidth, height);
    }

    static void drawFitted(QPainter &painter, const QRectF &box, const QString &text, int size, bool bold,
                           Qt::Alignment alignment)
    {
        while (size > 6 && QFontMetrics(fontOf(size, bold)).size(0, text).width() > box.width())
            --size;
        painter.setFont(fontOf(size, bold));
        painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter), text);
    }

    int drawRow(QPainter &painter, const QStringList &row, int y, bool footer) const
    {
        const int height = footer ? footerRowHeight : rowHeight();
        const bool strong = footer && row == m_sheet.footer.first();
        painter.setPen(QPen(QColor(strong ? ink : ruleColour), strong ? 2 : 0.7));
        painter.drawLine(margin, y, pageWidth - margin, y);
        painter.setPen(QColor(ink));
        for (int column = 0; column < row.size(); ++column)
            drawFitted(painter, cell(column, y, height).adjusted(3, 0, -3, 0), row[column],
                       column == 0 ? 14
                       : strong    ? 22
                                   : 17,
                       strong, column == 0 ? Qt::AlignLeft : Qt::AlignHCenter);
        return height;
    }

    const Printout &m_sheet;
    int m_labelWidth;
    double m_columnWidth = 0;
    int m_nameSize = 17;
    int m_headerHeight = 48;
};

void addStandings(Printout &sheet, const GameView &view)
{
    const bool chips = view.game.settings.hasChips();
    sheet.header = {Tr::tr("Place"), Tr::tr("Player"), chips ? Tr::tr("Chips") : Tr::tr("Total"), Tr::tr("Prize")};
    for (const SeatId seat : byPlace(view.game, view.state)) {
        const Standing &player = view.state.standings[seat];
        sheet.rows << QStringList{numberText(player.place), view.game.nameOf(seat),
                                  numberText(chips ? player.chips : player.total),
                                  player.prize > 0 ? numberText(player.prize) : QString()};
    }
}

void addRounds(Printout &sheet, const GameView &view)
{
    const Game &game = view.game;
    const Seats order = seatOrder(game);
    const auto line = [&](const QString &label, const auto &text) {
        QStringList cells{label};
        std::ranges::transform(order, std::back_inserter(cells), text);
        return cells;
    };
    sheet.header = line(Tr::tr("Round"), [&](SeatId seat) { return game.nameOf(seat); });
    for (int number = 1; number <= countOf(game.rounds); ++number)
        sheet.rows << line(roundLabel(game, number),
                           [&](SeatId seat) { return scoreText(game, view.state, number, seat).replace('-', u'−'); });
    sheet.footer << line(Tr::tr("Total"), [&](SeatId seat) { return numberText(view.state.standings[seat].total); });
    if (game.settings.hasChips())
        sheet.footer << line(Tr::tr("Chips"),
                             [&](SeatId seat) { return numberText(view.state.standings[seat].chips); });
    for (const SeatId seat : view.state.leaders)
        sheet.leaders.push_back(indexOf(order, seat) + 1);
}

} // namespace

Printout printoutOf(const GameView &view)
{
    constexpr int mostColumns = 16;
    const Game &game = view.game;
    Printout sheet{statusText(game, view.state),
                   dotted({game.tournament ? game.tournament->title : QString(), gameText(game), dateText(game.date),
                           game.settings.note.simplified().left(60)})};
    if (game.tournament || countOf(game.seats) > mostColumns)
        addStandings(sheet, view);
    else
        addRounds(sheet, view);
    return sheet;
}

Printout blankPrintout(const RuleSet &rules)
{
    constexpr int openRounds = 18;
    Printout sheet{displayName(rules),
                   dotted({winningText(rules), rulesSummary(rules)}),
                   {Tr::tr("Round")},
                   {},
                   {{Tr::tr("Total")}},
                   {},
                   true};
    sheet.header.resize(1 + std::min(rules.maxPlayers, 6));
    for (ContractRow contract : contractRows(rules))
        sheet.rows << QStringList(contract.words.replace(", ", ",\n") + '\n' + contract.deal);
    for (int number = 1; !rules.hasContracts() && number <= openRounds; ++number)
        sheet.rows << QStringList(numberText(number));
    return sheet;
}

Task<QByteArray> pdfOf(const std::vector<Printout> &printouts, Progress &progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(QPageSize::A4);
    writer.setPageMargins({10, 10, 10, 10}, QPageLayout::Millimeter);
    writer.setCreator("Remi");
    QPainter painter(&writer);
    const double scale = static_cast<double>(writer.width()) / pageWidth;
    painter.scale(scale, scale);
    bool firstPage = true;
    for (const Printout &printout : printouts) {
        const SheetPainter sheet(printout);
        const int perPage =
            std::max(1, static_cast<int>(writer.height() / scale - sheet.heightFor(0)) / sheet.rowHeight());
        for (int first = 0; first == 0 || first < printout.rows.size(); first += perPage) {
            co_await progress.reach(&printout - printouts.data(), printouts.size());
            if (!std::exchange(firstPage, false))
                writer.newPage();
            sheet.paint(painter, first, std::min(perPage, countOf(printout.rows) - first), false);
        }
    }
    painter.end();
    co_return buffer.data();
}

Result<QByteArray> pngOf(const Printout &printout)
{
    constexpr double scale = 1.5;
    constexpr int mostRows = 600;
    if (printout.rows.size() > mostRows)
        return fail(ErrorCode::BadSetting, Tr::tr("A picture holds %1 rounds at most. Use PDF.").arg(mostRows));
    const SheetPainter sheet(printout);
    QImage image(QSize(pageWidth, sheet.heightFor(countOf(printout.rows))) * scale, QImage::Format_RGB32);
    image.fill(QColor(cream));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    sheet.paint(painter, 0, countOf(printout.rows), true);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace remi
