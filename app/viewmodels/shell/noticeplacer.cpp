#include "app/viewmodels/shell/noticeplacer.h"

#include <QQuickWindow>

#include <array>

namespace remi {
namespace {

/// What a message may hide, from the worst to the least bad. What scrolls can be brought out from under it.
enum Harm { Control, Scrolling, Words };

using Covered = std::array<qint64, 3>;

struct Obstacle {
    Harm harm;
    QRectF area;
};

QRectF areaInWindow(const QQuickItem *item)
{
    return item->mapRectToScene(item->boundingRect());
}

bool takesTaps(const QQuickItem *item)
{
    return (item->isEnabled() && (item->inherits("QQuickAbstractButton") || item->inherits("QQuickTextInput") ||
                                  item->inherits("QQuickTextEdit") || item->inherits("QQuickSlider"))) ||
           item->property("repelsNotices").toBool();
}

void collect(const QQuickItem *item, QRectF inSight, std::vector<Obstacle> &obstacles)
{
    if (!item->isVisible() || item->objectName() == "notice")
        return;
    const QRectF area = areaInWindow(item) & inSight;
    if (takesTaps(item))
        obstacles.push_back({Control, area});
    else if (item->inherits("QQuickText") && !item->property("text").toString().isEmpty())
        obstacles.push_back({Words, area});
    // A list counts as a whole, so that the message does not hop about while it scrolls.
    if (item->inherits("QQuickFlickable") && item->property("contentHeight").toReal() > item->height() + 1) {
        obstacles.push_back({Scrolling, area});
        return;
    }
    for (const QQuickItem *child : item->childItems())
        collect(child, item->clip() ? area : inSight, obstacles);
}

/// While a sheet is open, the page behind it is out of reach anyway.
const QQuickItem *partInUse(const QQuickWindow &window)
{
    const QQuickItem *item = window.activeFocusItem();
    while (item && !item->inherits("QQuickPopupItem"))
        item = item->parentItem();
    return item ? item : window.contentItem();
}

qint64 pixelsIn(const QRectF &area)
{
    return qRound64(area.width() * area.height());
}

Covered coveredBy(const QRectF &place, const std::vector<Obstacle> &obstacles)
{
    Covered covered{};
    for (const auto &[harm, area] : obstacles) {
        covered.at(harm) += pixelsIn(place & area);
        // It looks cramped right beside a control.
        covered[Words] += harm == Control ? pixelsIn(place.adjusted(0, -6, 0, 6) & area) : 0;
    }
    // How much of a list it hides is all one, so it goes to the list's end.
    covered[Scrolling] = std::min(covered[Scrolling], qint64{1});
    return covered;
}

} // namespace

QRectF NoticePlacer::placeFor(QQuickItem *message, QSizeF wide, QSizeF narrow, const QRectF &present)
{
    const QQuickWindow *window = message->window();
    if (!window)
        return present;
    const QRectF room(QPointF(), window->size());
    std::vector<Obstacle> obstacles;
    collect(partInUse(*window), room, obstacles);

    const bool fits = (present.size() == wide || present.size() == narrow) && room.contains(present);
    if (fits && coveredBy(present, obstacles)[Control] == 0)
        return present;

    QRectF best(QPointF(qRound(room.center().x() - wide.width() / 2), 0), wide);
    Covered least{std::numeric_limits<qint64>::max()};
    for (const QSizeF size : {narrow, wide}) {
        const int middle = qRound(room.center().x() - size.width() / 2);
        for (const int x : {8, qRound(room.width() - size.width()) - 8, middle}) {
            for (int y = 0; y + size.height() <= room.height() - 8; y += 4) {
                const QRectF place(QPointF(x, y), size);
                Covered covered = coveredBy(place, obstacles);
                // Words alone are no reason to leave the middle, or to shrink.
                covered[Words] += x == middle && size == wide ? 0 : pixelsIn(room);
                if (covered <= least) {
                    least = covered;
                    best = place;
                }
            }
        }
    }
    return fits && coveredBy(present, obstacles)[Control] <= least[Control] ? present : best;
}

} // namespace remi
