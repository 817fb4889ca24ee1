#include "app/gui/browser/spokentree.h"

#include "app/gui/browser/textfield.h"

#include <QAccessible>
#include <QJsonObject>

#include <algorithm>

namespace remi::browser {
namespace {

/// Where an item stands, as its ancestors have decided.
struct Surroundings {
    /// The corner of the element that it lies in, in the window.
    QPointF origin;
    /// The name of the control that it is a part of.
    QString controlName;
};

QString ariaRole(QAccessible::Role role)
{
    static const QHash<QAccessible::Role, QString> roles{
        {QAccessible::Button, "button"},     {QAccessible::CheckBox, "checkbox"},
        {QAccessible::RadioButton, "radio"}, {QAccessible::PageTab, "tab"},
        {QAccessible::Slider, "slider"},     {QAccessible::EditableText, "textbox"},
        {QAccessible::Heading, "heading"},   {QAccessible::StaticText, "text"},
        {QAccessible::AlertMessage, "text"}, {QAccessible::ProgressBar, "progressbar"},
        {QAccessible::Chart, "img"},         {QAccessible::Graphic, "img"}};
    return roles.value(role);
}

QRectF placeInWindow(const QQuickItem &item)
{
    return item.mapRectToScene({QPointF(), item.size()});
}

QRectF visiblePlaceInWindow(const QQuickItem &item)
{
    QRectF place = placeInWindow(item);
    for (const QQuickItem *above = item.parentItem(); above; above = above->parentItem()) {
        if (above->clip())
            place &= placeInWindow(*above);
    }
    return place;
}

double numberOf(const QQuickItem &item, const char *property)
{
    return item.property(property).toDouble();
}

/// Qt gives an interface even for an item whose QML says `Accessible.ignored`.
bool isIgnored(const QQuickItem &item)
{
    return std::ranges::any_of(item.children(), [](const QObject *child) {
        return child->inherits("QQuickAccessibleAttached") && child->property("ignored").toBool();
    });
}

/// A null takes the attribute away.
QJsonObject attributesOf(const QQuickItem &item, const QAccessibleInterface &spoken, const QString &role)
{
    const QAccessible::State state = spoken.state();
    const bool checked = state.checked != 0;
    const auto onlyIf = [](bool condition, const QJsonValue &value) { return condition ? value : QJsonValue(); };
    const QString description = spoken.text(QAccessible::Description);
    if (role == "slider") {
        return {{"min", numberOf(item, "from")},
                {"max", numberOf(item, "to")},
                {"value", numberOf(item, "value")},
                {"aria-valuetext", description}};
    }
    if (role == "progressbar")
        return {{"aria-valuenow", qRound(100 * numberOf(item, "value"))}};
    if (role == "text" || role == "heading" || role == "img")
        return {};
    return {{"disabled", onlyIf(!item.isEnabled(), "")},
            {"aria-checked", onlyIf(role == "checkbox" || role == "radio", checked)},
            {"aria-selected", onlyIf(role == "tab", checked || state.selected)},
            {"aria-pressed", onlyIf(role == "button" && state.checkable, checked)},
            {"aria-current", onlyIf(role == "button" && state.selected, true)}};
}

/// A list makes its rows in any order, and the overlay stacks its popups by their z.
QList<QQuickItem *> inReadingOrder(const QQuickItem &parent)
{
    QList<QQuickItem *> children = parent.childItems();
    if (parent.parentItem() && parent.parentItem()->inherits("QQuickItemView"))
        std::ranges::stable_sort(children, {}, [](const QQuickItem *row) { return std::pair(row->y(), row->x()); });
    else if (parent.inherits("QQuickOverlay") || !parent.parentItem())
        std::ranges::stable_sort(children, {}, &QQuickItem::z);
    return children;
}

class Describer
{
public:
    QHash<QString, QPointer<QQuickItem>> items;

    void add(QQuickItem &item, const Surroundings &around, QJsonArray &things)
    {
        if (!item.isVisible() || item.opacity() == 0)
            return;
        if (item.inherits("QQuickFlickable"))
            return addScroller(item, around, things);
        if (item.inherits("QQuickPopupItem") && item.parent()->property("modal").toBool())
            return addDialog(item, things);
        // ARIA lets no control hold another, so the parts of a control follow it.
        const QString name = addSpoken(item, around, things);
        addChildren(item, {around.origin, around.controlName + name}, things);
    }

    QJsonObject fieldThing(QQuickItem &field, const QRectF &place)
    {
        const QAccessibleInterface *spoken = QAccessible::queryAccessibleInterface(&field);
        QJsonObject made = thing(field, "textbox", spoken ? spoken->text(QAccessible::Name) : QString(), place);
        made["typed"] = typedTextOf(field);
        return made;
    }

private:
    QJsonObject thing(QQuickItem &item, const QString &role, const QString &name, const QRectF &place)
    {
        const QString id = QString::number(reinterpret_cast<quintptr>(&item));
        items[id] = &item;
        return {{"id", id},
                {"role", role},
                {"name", name},
                {"box", QJsonArray{place.x(), place.y(), place.width(), place.height()}},
                {"attributes", QJsonObject()}};
    }

    void addChildren(const QQuickItem &item, const Surroundings &around, QJsonArray &things)
    {
        for (QQuickItem *child : inReadingOrder(item))
            add(*child, around, things);
    }

    /// Gives the name that the item was added with, if it was.
    QString addSpoken(QQuickItem &item, const Surroundings &around, QJsonArray &things)
    {
        const QAccessibleInterface *spoken = QAccessible::queryAccessibleInterface(&item);
        const QString role = spoken ? ariaRole(spoken->role()) : QString();
        const QRectF place = placeInWindow(item).translated(-around.origin);
        if (role.isEmpty() || place.isEmpty() || isIgnored(item))
            return {};
        const QString name = spoken->text(QAccessible::Name);
        if (role == "textbox") {
            things << fieldThing(item, place);
            return name;
        }
        const bool isWritten = role == "text" || role == "heading";
        if (name.trimmed().isEmpty() || (isWritten && around.controlName.contains(name)))
            return {};
        QJsonObject made = thing(item, role, name, place);
        made["attributes"] = attributesOf(item, *spoken, role);
        things << (role == "tab" ? inTabList(item, made, things) : made);
        return name;
    }

    /// Takes the list of the tabs before this one off `things`, or starts a list.
    QJsonObject inTabList(QQuickItem &item, const QJsonObject &tab, QJsonArray &things)
    {
        const bool continues = !things.isEmpty() && things.last().toObject()["role"] == "tablist";
        QJsonObject list = continues ? things.takeAt(things.size() - 1).toObject() : thing(item, "tablist", {}, {});
        list["children"] = list["children"].toArray() + tab;
        return list;
    }

    /// The page scrolls it for real, which is how a reader gets to what is out of view.
    void addScroller(QQuickItem &item, const Surroundings &around, QJsonArray &things)
    {
        const QRectF place = placeInWindow(item);
        const QPointF scrolled = scrollOf(item);
        QJsonArray children;
        addChildren(item, {place.topLeft() - scrolled, around.controlName}, children);
        if (children.isEmpty() || place.isEmpty())
            return;
        QJsonObject made = thing(item, "scroller", {}, place.translated(-around.origin));
        const auto sum = [&](const char *size, const char *before, const char *after) {
            return std::max(1.0, numberOf(item, size) + numberOf(item, before) + numberOf(item, after));
        };
        made["content"] = QJsonArray{scrolled.x(), scrolled.y(), sum("contentWidth", "leftMargin", "rightMargin"),
                                     sum("contentHeight", "topMargin", "bottomMargin")};
        made["children"] = children;
        things << made;
    }

    /// What lies under a dialog cannot be used, and so is not read either.
    void addDialog(QQuickItem &item, QJsonArray &things)
    {
        const QRectF place = placeInWindow(item);
        QJsonArray children;
        addChildren(item, {place.topLeft(), {}}, children);
        const QString title = item.parent()->property("title").toString();
        QJsonObject made = thing(item, "dialog", title.isEmpty() ? item.window()->title() : title, place);
        made["children"] = children;
        things = {};
        things << made;
    }
};

} // namespace

QPointF scrollOf(const QQuickItem &flickable)
{
    return {numberOf(flickable, "contentX") - numberOf(flickable, "originX") + numberOf(flickable, "leftMargin"),
            numberOf(flickable, "contentY") - numberOf(flickable, "originY") + numberOf(flickable, "topMargin")};
}

SpokenTree spokenTreeOf(QQuickItem &root)
{
    Describer describer;
    QJsonArray things;
    describer.add(root, {}, things);
    return {things, describer.items};
}

SpokenTree spokenFieldOf(QQuickItem &field)
{
    Describer describer;
    QJsonArray things;
    things << describer.fieldThing(field, visiblePlaceInWindow(field));
    return {things, describer.items};
}

} // namespace remi::browser
