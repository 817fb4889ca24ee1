#include "app/service/scratch.h"
#include "app/viewmodels/history/historymodel.h"
#include "tests/model/tournament/night.h"
#include "tests/qml/user.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

class NoSurprisesTest : public QObject
{
    Q_OBJECT

    static QRectF placeOf(const QQuickItem *item) { return item->mapRectToScene(item->boundingRect()); }

    /// Lists the part of each control that is in sight, apart from the message's own.
    static QList<QRectF> controlsUnder(const QQuickItem *item, const QRectF &inSight, bool inLists = true)
    {
        const bool scrolls =
            item->inherits("QQuickFlickable") && item->property("contentHeight").toReal() > item->height();
        if (!item->isVisible() || item->objectName() == "notice" || (scrolls && !inLists))
            return {};
        QList<QRectF> places;
        if (item->inherits("QQuickAbstractButton") && item->isEnabled())
            places << (placeOf(item) & inSight);
        for (const QQuickItem *child : item->childItems())
            places << controlsUnder(child, item->clip() ? placeOf(item) & inSight : inSight, inLists);
        return places;
    }

    static void checkThatAMessageHidesAndMovesNothing(User &user, const QString &name, bool isAList = false)
    {
        const QQuickItem *page = user.shell().window()->contentItem();
        Session *session = user.shell().application().current()->session();
        session->dismissNotice();
        user.shell().window()->grabWindow();
        user.settle();
        const QList<QRectF> before = controlsUnder(page, placeOf(page));
        session->showNotice("Taken back: round 3.", "Redo");
        const QRectF message = placeOf(user.find("notice"));
        user.look("message-" + name);
        QVERIFY2(controlsUnder(page, placeOf(page)) == before, qPrintable(name));
        QVERIFY2(placeOf(page).contains(message) && message.width() > 200, qPrintable(name));
        QVERIFY2(std::ranges::none_of(controlsUnder(page, placeOf(page), !isAList),
                                      [&](const QRectF &control) { return control.intersects(message); }),
                 qPrintable(name));
        user.tap("dismiss");
    }

    static GameId addGame(User &user, const QString &names, const QString &round, QDate date, Settings settings = {})
    {
        GameSetup setup{.rules = preset("remi500"), .players = names.split(','), .settings = std::move(settings)};
        const Game game = startGame(user.store, setup).value().game;
        RoundInput input;
        for (const QString &score : round.split(' '))
            input.entries.push_back({.seat = countOf(input.entries), .points = score.toInt()});
        saveRound(user.store, {game.id}, input).value();
        changeGame(user.store, {game.id}, {.date = date}).value();
        return game.id;
    }

private slots:
    void aMessageHidesAndMovesNothing_data() { addWindowSizes(); }

    void aMessageHidesAndMovesNothing()
    {
        QFETCH(const QSize, size);
        User user(size);
        user.launchIn(setupOf("remi7", "Ana Bo Cy Di", {.settings = {.ladder = {1}, .chipValue = 100}}),
                      QStringList(5, "Ana=0 Bo=35 Cy=20 Di=5"));
        checkThatAMessageHidesAndMovesNothing(user, "payments");
        user.tap("closePayments");
        checkThatAMessageHidesAndMovesNothing(user, "sheet");
        user.tap("out:Ana");
        checkThatAMessageHidesAndMovesNothing(user, "entry");
        user.press(Qt::Key_Escape);
        // A list that fills the page scrolls under the message.
        user.tap("back");
        checkThatAMessageHidesAndMovesNothing(user, "play", true);
        user.tap("history");
        checkThatAMessageHidesAndMovesNothing(user, "history", true);
        user.tap("money");
        checkThatAMessageHidesAndMovesNothing(user, "money", true);
    }

    void escapeAndBackKeepTypedNames()
    {
        User user({360, 640});
        user.launch();
        user.tap("remi7");
        user.type("Ana>Bo>Cy");
        user.press(Qt::Key_Escape);
        user.tapAll("remi500|start");
        QCOMPARE(namesOf(user.stored().game, {0, 1, 2}), QStringList({"Ana", "Bo", "Cy"}));

        user.tapAll("thisGame|join");
        user.fill("nameField", "Di");
        user.press(Qt::Key_Escape);
        user.tap("join");
        QCOMPARE(user.read("nameField"), "Di");
        user.tapAll("promptCancel|join");
        QCOMPARE(user.read("nameField"), "");

        user.tapAll("promptCancel|closeSheet|back|tournament");
        user.fill("nameField", "Ed>Fay");
        user.tapAll("back|tournament");
        QCOMPARE(user.read("start"), "Start with 2 players");
    }

    void theCardPadOpensOnlyForATableThatKeepsUsingIt()
    {
        User user({360, 640});
        user.launchIn(setupOf("remi7", "Ana Bo"));
        user.tapAll("out:Ana|cards|rankK|advance|out:Ana");
        QVERIFY(!user.sees("rankK"));
        user.tapAll("cards|rankK|advance|out:Ana");
        QVERIFY(user.sees("rankK"));
        user.launchIn(setupOf("remi7", "Ana Bo"));
        user.tap("out:Ana");
        QVERIFY(!user.sees("rankK"));
    }

    void nextStopsAtTheLastBlankField()
    {
        User user({360, 640});
        user.launchIn(setupOf("remi7", "Ana Bo Cy"));
        user.tapAll("out:Ana|advance|advance");
        QCOMPARE(user.read("noticeText"), "Still to type: Bo and Cy. Type 0 for no points.");
        QCOMPARE(user.read("hint"), "Points left in Cy's hand");
        user.punch("5>");
        QCOMPARE(user.read("hint"), "Points left in Bo's hand");
    }

    void fourPlayersAndTheHintFitInLargeText()
    {
        User user({360, 640});
        QVERIFY(keepPreference(user.store, "text-size", "175"));
        user.launchIn(setupOf("remi7", "Ana Bo Ingrid Lars"));
        QVERIFY(user.sees("advice") && user.sees("subtitle"));
        user.look("large-first-round");
        user.tap("out:Bo");
        user.punch("18>72>110");
        user.inspect("large-entry");
        QVERIFY(placeOf(user.find("field:Ana:1")).top() > placeOf(user.find("subtitle")).bottom());
        QVERIFY(placeOf(user.find("field:Lars:1")).bottom() <= placeOf(user.find("hint")).top());
    }

    void historyTellsNamesakesApartAndSendsAnEvening()
    {
        User user({360, 640});
        const QDate day(2026, 12, 26);
        const Settings stakes{.ladder = {1}, .chipValue = 10};
        addGame(user, "Ana Popescu,Bo,Lars", "500 100 300", day, stakes);
        addGame(user, "Ana Ionescu,Bo,Lars", "100 510 300", day, stakes);
        const GameId last = addGame(user, "Ana Popescu,Bo,Lars", "520 400 300", day, stakes);
        const GameId alone = addGame(user, "Bo,Lars", "500 0", day.addDays(1));
        user.launch();
        user.tap("history");
        const QList<HistoryRow> rows = rowsOf<HistoryRow>(*user.shell().application().current(), "games");
        QCOMPARE(rows.at(1).game.totals.at(0).name + '|' + rows.at(2).game.totals.at(0).name, "Ana P|Ana I");
        QVERIFY(!user.sees("sendEvening" + QString::number(alone)));
        user.inspect("history-evening");
        user.tap("sendEvening" + QString::number(last));
        QCOMPARE(user.platform.shared.at(0).name, "remi-2026-12-26.png");
        const QImage picture = QImage::fromData(user.platform.shared.at(0).bytes);
        QVERIFY(picture.height() > picture.width());
        if (const QString folder = qEnvironmentVariable("REMI_SHOTS"); !folder.isEmpty())
            picture.save(folder + "/evening.png");
    }

    void aLateEntryIsPickedFromTheMembersAndTheWallHasAWayBack()
    {
        User user({360, 640});
        user.platform.severalWindows = false;
        addGame(user, "Ingrid,Lars", "500 0", QDate(2026, 12, 26));
        const GameId night = user.launchIn(nightFor("remi500", 5, 0));
        user.tapAll("thisGame|join|pick:Lars|promptConfirm");
        QCOMPARE(user.stored(night).game.nameOf(5), "Lars");
        user.tapAll("dismiss|wall");
        user.look("wall-on-a-phone");
        user.tap("closeWall");
        QVERIFY(!user.sees("wallHeadline"));
    }

    void theTablesStayWhereTheyAreWhenThereIsNews()
    {
        User user({1280, 800});
        QVERIFY(keepPreference(user.store, "score-only", "yes"));
        user.launchIn(nightFor("remi500", 8, 0));
        const QRectF before = placeOf(user.find("table2"));
        for (const char *table : {"table1", "table2"}) {
            user.tap(table);
            user.type("10>0>0>0>");
            user.tap("closePayments");
        }
        QVERIFY(user.sees("news"));
        user.look("news");
        QCOMPARE(placeOf(user.find("table2")), before);
    }
};

REMI_SUITE(NoSurprisesTest)
#include "nosurprises_test.moc"
