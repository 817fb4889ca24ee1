#include "tests/qml/user.h"
#include "tests/support/suite.h"

#include <QAccessible>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

using namespace remi;
using namespace remi::test;

class ScreenReaderTest : public QObject
{
    Q_OBJECT

    static inline QStringList alerts;

    /// Qt has no public way to say that a screen reader is running.
    static void setScreenReaderOn(bool on)
    {
        QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(on);
    }

    static bool isChecked(User &user, const QString &name)
    {
        const QAccessible::State state = QAccessible::queryAccessibleInterface(user.find(name))->state();
        return state.checkable && state.checked;
    }

private slots:
    void init()
    {
        alerts.clear();
        setScreenReaderOn(true);
        QAccessible::installUpdateHandler([](QAccessibleEvent *event) {
            if (event->type() == QAccessible::Alert)
                alerts << event->accessibleInterface()->text(QAccessible::Name);
        });
    }

    void cleanup()
    {
        setScreenReaderOn(false);
        QAccessible::installUpdateHandler(nullptr);
    }

    void switchesAndChoicesSayWhetherTheyAreOn()
    {
        User user({360, 640});
        user.launch();
        user.tap("settings");
        QVERIFY(isChecked(user, "keepAwake") && isChecked(user, "theme0") && !isChecked(user, "theme2"));
        user.tapAll("keepAwake|theme2|theme2");
        QVERIFY(!isChecked(user, "keepAwake") && !isChecked(user, "theme0") && isChecked(user, "theme2"));
        QAccessible::queryAccessibleInterface(user.find("keepAwake"))
            ->actionInterface()
            ->doAction(QAccessibleActionInterface::toggleAction());
        QVERIFY(isChecked(user, "keepAwake") && user.shell().application().settings()->keepAwake());
    }

    void eachKeyAndEachSavedRoundIsAnnounced()
    {
        User user({360, 640});
        user.launchIn(setupOf("remi7", "Ana Bo"));
        user.tapAll("out:Ana|key3|key5");
        QTRY_VERIFY(alerts.contains("Bo, in hand: 35"));
        user.tap("advance");
        QTRY_VERIFY(alerts.contains("Round 1 saved: Ana 0, Bo 35"));
        user.tapAll("cell1:1|key7|advance");
        QTRY_VERIFY(alerts.contains("Corrected: Ana 0, Bo 7"));
    }

    void messagesAreAnnounced()
    {
        User user({360, 640});
        user.launchIn(setupOf("remi7", "Ana Bo"));
        user.type("12.");
        QTRY_VERIFY(alerts.contains("“2.” is not a whole number."));
        user.press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(alerts.contains("Ctrl+S does nothing here."));
    }
};

REMI_SUITE(ScreenReaderTest)
#include "screenreader_test.moc"
