#pragma once

#include "app/gui/shell.h"
#include "tests/support/fakeplatform.h"
#include "tests/support/table.h"

#include <QQuickItem>

namespace remi::test {

/// Adds a row of test data for a phone, a phone on its side, and a desktop.
void addWindowSizes();

template <typename Row>
[[nodiscard]] QList<Row> rowsOf(const QObject &model, const char *list)
{
    return dynamic_cast<const ListOf<Row> &>(*model.property(list).value<ListModel *>()).rows();
}

/// Null while the wall display is closed.
[[nodiscard]] QQuickWindow *wallWindow();

/// Someone at the real window, who knows controls by their objectName. Any warning fails the test, and so
/// does a tap that would miss.
class User : public TemporaryStore
{
    Q_DISABLE_COPY_MOVE(User)

public:
    explicit User(QSize size);
    ~User();

    /// Starts the app, or closes and starts it again.
    void launch(const QString &language = {});
    void close() { m_shell.reset(); }
    /// Stores a game with these rounds, and launches the app in it.
    GameId launchIn(const GameSetup &setup, const QStringList &rounds = {});

    void tap(const QString &name);
    /// The names are separated by '|'.
    void tapAll(const QString &names);
    /// Two quick clicks on one spot, wherever the second lands.
    void doubleTap(const QString &name);
    void drag(const QString &name, QPoint by);
    /// On the keypad; '>' is Next or Save.
    void punch(const QString &keys);
    /// On the keyboard; '>' is Enter.
    void type(const QString &text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Presses Tab until that control has the focus.
    void tabTo(const QString &name);
    void fill(const QString &field, const QString &text);
    /// The taps since this was last called.
    int taps() { return std::exchange(m_taps, 0); }

    /// Lets the window lay itself out.
    void settle();
    [[nodiscard]] QQuickItem *find(const QString &name);
    [[nodiscard]] bool sees(const QString &name) { return find(name) != nullptr; }
    [[nodiscard]] QString read(const QString &name);
    [[nodiscard]] GameView stored(GameId id = 1) { return viewGame(store, id).value(); }
    [[nodiscard]] Shell &shell() { return *m_shell; }
    /// Saves a picture, if $REMI_SHOTS names a folder.
    void look(const QString &name, QQuickWindow *window = nullptr);
    /// Saves a picture too, and fails the test if the layout has a flaw.
    void inspect(const QString &name);

    FakePlatform platform;
    /// Clear this before launch() to get the real file dialogs.
    bool fakesPlatform = true;

private:
    [[nodiscard]] std::optional<QPoint> reach(const QString &name);

    QSize m_size;
    std::unique_ptr<Shell> m_shell;
    int m_taps = 0;
};

} // namespace remi::test
