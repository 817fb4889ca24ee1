#pragma once

#include "app/viewmodels/shell/session.h"

#include <QUrl>

// The window saves into Documents without a dialog: Qt 6.4's own has no Save button, and overwrites unasked.

namespace remi {

/// QFile opens Android's content: URLs as they are.
[[nodiscard]] QString pathOf(const QUrl &url);

/// "stem.suffix" in the user's documents, or "stem-2.suffix" if that is taken.
[[nodiscard]] QString freeDocumentPath(const QString &stem, const QString &suffix);

/// In the system's file manager.
void showFolderOf(const QString &path);

/// Says where the file is, and offers to show it.
void announceSaved(Session &session, const QString &path);

} // namespace remi
