#include "tests/qml/user.h"

#include "app/service/scratch.h"
#include "tests/qml/inspection.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QSignalSpy>
#include <QtQuickTest/quicktest.h>

namespace remi::test {
namespace {

QQuickItem *findUnder(QQuickItem *item, const QString &name)
{
    if (!item->isVisible())
        return nullptr;
    if (item->objectName() == name)
        return item;
    for (QQuickItem *child : item->childItems()) {
        if (QQuickItem *found = findUnder(child, name))
            return found;
    }
    return nullptr;
}

QRectF sceneRect(const QQuickItem *item)
{
    return item->mapRectToScene({0, 0, item->width(), item->height()});
}

/// What a thumb would do to reach it.
void scrollTo(QQuickItem *item)
{
    for (QQuickItem *view = item->parentItem(); view; view = view->parentItem()) {
        if (!view->inherits("QQuickFlickable"))
            continue;
        // A tap is rounded to a whole pixel, so a centre on the very edge could land outside.
        const QRectF room = sceneRect(view).adjusted(1, 1, -1, -1);
        const QPointF centre = sceneRect(item).center();
        if (centre.y() < room.top() || centre.y() >= room.bottom())
            view->setProperty("contentY", view->property("contentY").toReal() + centre.y() - room.center().y());
        if (centre.x() < room.left() || centre.x() >= room.right())
            view->setProperty("contentX", view->property("contentX").toReal() + centre.x() - room.center().x());
    }
}

} // namespace

void addWindowSizes()
{
    QTest::addColumn<QSize>("size");
    for (const QSize size : {QSize(360, 568), QSize(640, 360), QSize(1280, 800)})
        QTest::addRow("%dx%d", size.width(), size.height()) << size;
}

QQuickWindow *wallWindow()
{
    const QWindowList windows = QGuiApplication::topLevelWindows();
    const auto *found = findBy(windows, "wallWindow", &QObject::objectName);
    return found ? qobject_cast<QQuickWindow *>(*found) : nullptr;
}

User::User(QSize size) : m_size(size)
{
    // The file dialogs start in the user's documents, which must not be the developer's.
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
    writeFile(folder.filePath("user-dirs.dirs"), "XDG_DOCUMENTS_DIR=\"" + folder.path().toUtf8() + "\"\n");
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support|QStandardPaths)"));
}

User::~User() = default;

void User::launch(const QString &language)
{
    close();
    m_shell = std::make_unique<Shell>(path, m_size, language, fakesPlatform ? &platform : nullptr);
    if (!m_shell->window() || !QTest::qWaitForWindowExposed(m_shell->window()))
        qFatal("The window did not open");
    m_shell->window()->requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(m_shell->window()));
}

GameId User::launchIn(const GameSetup &setup, const QStringList &rounds)
{
    close();
    const Game game = startGame(store, setup).value().game;
    for (const QString &round : rounds)
        saveRound(store, {game.id}, inputFrom(game, round)).value();
    if (!keepPreference(store, "open-game", QString::number(game.id)))
        qFatal("Cannot store the open game");
    launch();
    return game.id;
}

void User::settle()
{
    QCoreApplication::processEvents();
    QVERIFY(QQuickTest::qWaitForPolish(m_shell->window()));
    // A message finds its place as a frame is made.
    if (findUnder(m_shell->window()->contentItem(), "notice")) {
        QSignalSpy frames(m_shell->window(), &QQuickWindow::afterAnimating);
        m_shell->window()->update();
        QVERIFY(frames.wait());
    }
}

QQuickItem *User::find(const QString &name)
{
    settle();
    return findUnder(m_shell->window()->contentItem(), name);
}

QString User::read(const QString &name)
{
    const QQuickItem *item = find(name);
    return item ? item->property("text").toString() : "(not on screen)";
}

std::optional<QPoint> User::reach(const QString &name)
{
    if (QTest::currentTestFailed())
        return std::nullopt;
    if (!QTest::qWaitFor([&] { return sees(name); }, 2000)) {
        look("missing");
        QTest::qFail(qPrintable(name + " is not on screen"), __FILE__, __LINE__);
        return std::nullopt;
    }
    const auto spot = [&] {
        scrollTo(find(name));
        return sceneRect(find(name)).center().toPoint();
    };
    const auto uncovered = [&] {
        const QQuickItem *guard = find("tapGuard");
        return !guard || !sceneRect(guard).contains(spot());
    };
    return QTest::qWaitFor(uncovered) ? std::optional(spot()) : std::nullopt;
}

void User::tap(const QString &name)
{
    const auto spot = reach(name);
    if (!spot)
        return;
    const QQuickItem *item = find(name);
    QTest::mousePress(m_shell->window(), Qt::LeftButton, {}, *spot);
    const bool landed = !item->inherits("QQuickAbstractButton") || item->property("pressed").toBool();
    QTest::mouseRelease(m_shell->window(), Qt::LeftButton, {}, *spot);
    ++m_taps;
    if (!landed)
        look("missed");
    QVERIFY2(landed, qPrintable("The tap missed " + name));
}

void User::tapAll(const QString &names)
{
    for (const QString &name : names.split('|'))
        tap(name);
}

void User::doubleTap(const QString &name)
{
    const auto spot = reach(name);
    if (!spot)
        return;
    static QPointingDevice *finger = QTest::createTouchDevice();
    for (int count = 0; count < 2; ++count) {
        QTest::touchEvent(m_shell->window(), finger).press(0, *spot);
        QTest::touchEvent(m_shell->window(), finger).release(0, *spot);
        settle();
    }
}

void User::drag(const QString &name, QPoint by)
{
    constexpr int steps = 8;
    const auto spot = reach(name);
    if (!spot)
        return;
    QTest::mousePress(m_shell->window(), Qt::LeftButton, {}, *spot);
    for (int step = 1; step <= steps; ++step)
        QTest::mouseMove(m_shell->window(), *spot + by * step / steps);
    QTest::mouseRelease(m_shell->window(), Qt::LeftButton, {}, *spot + by);
}

void User::punch(const QString &keys)
{
    for (const QChar key : keys)
        tap(key == '>' ? "advance" : QString("key") + key);
}

void User::type(const QString &text)
{
    for (const QChar letter : text) {
        settle();
        if (letter == '>')
            press(Qt::Key_Return);
        else
            QTest::sendKeyEvent(QTest::Click, m_shell->window(), static_cast<Qt::Key>(letter.toUpper().unicode()),
                                letter, {});
    }
}

void User::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    settle();
    QTest::keyClick(m_shell->window(), key, modifiers);
}

void User::tabTo(const QString &name)
{
    const auto arrived = [&] { return sees(name) && find(name)->hasActiveFocus(); };
    for (int presses = 0; presses < 80 && !arrived(); ++presses)
        press(Qt::Key_Tab);
    QVERIFY2(arrived(), qPrintable("Tab never reaches " + name));
}

void User::fill(const QString &field, const QString &text)
{
    tap(field);
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
}

void User::inspect(const QString &name)
{
    settle();
    look(name);
    QCOMPARE(flawsIn(m_shell->window(), Eliding::IsAFault).join("; "), "");
}

void User::look(const QString &name, QQuickWindow *window)
{
    const QString folder = qEnvironmentVariable("REMI_SHOTS");
    if (folder.isEmpty())
        return;
    QTest::qWait(320);
    const QImage picture = (window ? window : m_shell->window())->grabWindow();
    picture.save(QString("%1/%2x%3-%4.png").arg(folder).arg(m_size.width()).arg(m_size.height()).arg(name));
}

} // namespace remi::test
