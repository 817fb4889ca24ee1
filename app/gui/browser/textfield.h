#pragma once

#include <QJsonObject>

class QQuickItem;

// A text field of Qt's, while a field of the page's lies over it and takes the typing.

namespace remi::browser {

[[nodiscard]] bool isTextField(const QQuickItem *item);
/// Gives the field's state in the form of `TypedText` in page/types.d.ts.
[[nodiscard]] QJsonObject typedTextOf(const QQuickItem &field);
/// Gives the field the text and the selection that the page's has, as if the user had typed them.
void takeTypedText(QQuickItem &field, const QJsonObject &typed);
/// Lets the field draw its letters, cursor and selection, or leave them to the page. Its frame is always drawn.
void drawLetters(QQuickItem &field, bool draws);

} // namespace remi::browser
