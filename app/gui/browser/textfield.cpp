#include "app/gui/browser/textfield.h"

#include <QCoreApplication>
#include <QFont>
#include <QInputMethodEvent>
#include <QJsonArray>
#include <QQuickItem>

namespace remi::browser {

bool isTextField(const QQuickItem *item)
{
    return item && (item->inherits("QQuickTextInput") || item->inherits("QQuickTextEdit"));
}

QJsonObject typedTextOf(const QQuickItem &field)
{
    const int hints = field.property("inputMethodHints").toInt();
    // An iPhone's number pads have no minus, so only a field for digits alone gets one.
    const char *keyboard = (hints & Qt::ImhDigitsOnly) != 0 ? "digits" : hints != 0 ? "exact" : "text";
    QJsonArray padding;
    for (const char *side : {"topPadding", "rightPadding", "bottomPadding", "leftPadding"})
        padding << field.property(side).toDouble();
    return {{"text", field.property("text").toString()},
            {"start", field.property("selectionStart").toInt()},
            {"end", field.property("selectionEnd").toInt()},
            {"lines", field.inherits("QQuickTextEdit")},
            {"keyboard", keyboard},
            {"colour", field.property("color").value<QColor>().name()},
            {"size", field.property("font").value<QFont>().pixelSize()},
            {"padding", padding},
            {"hasFocus", field.hasActiveFocus()}};
}

void takeTypedText(QQuickItem &field, const QJsonObject &typed)
{
    const QString before = field.property("text").toString();
    if (const QString text = typed["text"].toString(); text != before) {
        // Setting the property would not count as an edit, which is what searches and forms listen for.
        QMetaObject::invokeMethod(&field, "select", Q_ARG(int, 0), Q_ARG(int, 0));
        QInputMethodEvent edit;
        edit.setCommitString(text, 0, static_cast<int>(before.size()));
        QCoreApplication::sendEvent(&field, &edit);
    }
    QMetaObject::invokeMethod(&field, "select", Q_ARG(int, typed["start"].toInt()), Q_ARG(int, typed["end"].toInt()));
}

void drawLetters(QQuickItem &field, bool draws)
{
    // An item can ask to be drawn again only while it has contents.
    field.setFlag(QQuickItem::ItemHasContents);
    field.update();
    field.setFlag(QQuickItem::ItemHasContents, draws);
}

} // namespace remi::browser
