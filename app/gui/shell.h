#pragma once

#include "app/viewmodels/shell/application.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace remi {

/// The running app: the view models, the QML engine and the window. main() and the UI tests both make one.
class Shell
{
public:
    /// Without a `size`, the window picks its own. A `language` overrules the one in Settings. A test gives
    /// a `platform` to stand in for the system.
    explicit Shell(const QString &databasePath, QSize size = {}, const QString &language = {},
                   Platform *platform = nullptr);

    /// It is null if the QML did not load.
    [[nodiscard]] QQuickWindow *window() const;
    [[nodiscard]] Application &application() { return m_application; }
    [[nodiscard]] const QStringList &qmlWarnings() const { return m_qmlWarnings; }

private:
    void showFileDialog(const FileQuestion &question, const Answer<QString> &answer);

    std::unique_ptr<Platform> m_system;
    Application m_application;
    QStringList m_qmlWarnings;
    QQmlApplicationEngine m_engine;
};

} // namespace remi
