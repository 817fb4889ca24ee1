#include "app/live/addresses.h"
#include "app/live/ratelimit.h"
#include "tests/live/served.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QJsonDocument>

using namespace remi;
using namespace remi::test;

class GuardsTest : public QObject
{
    Q_OBJECT

    static GameSetup pair() { return setupOf("remi7", "Ana Bo"); }

    static void theGameGoesOn(Served &served)
    {
        const Phone bo = served.phone(99);
        QTRY_COMPARE(bo.sit(1), "ok");
        QCOMPARE(bo.send(1, "0"), "taken");
        served.play("Ana=35 Bo=0");
        QTRY_COMPARE(bo.state()["title"], "Round 2 of 7");
    }

    static QByteArray chunk(const QByteArray &bytes)
    {
        return QByteArray::number(bytes.size(), 16) + "\r\n" + bytes + "\r\n";
    }
private slots:
    void withoutTheKeyNothingIsServed()
    {
        Served served(pair());
        const QString key = served.host->key();
        QCOMPARE(key.size(), 32);
        const QString other = shareGame(served.store, startGame(served.store, pair()).value().game.id).value().key;
        for (const QString &path : QStringList{"/", "/main.js", "/state", '/' + key.chopped(1) + '/', '/' + key + "0/",
                                               '/' + other + '/', "/x/" + key + '/', '/' + key + "/../main.js",
                                               '/' + key + "/%2e%2e/page/main.js", '/' + key + "/types.d.ts"}) {
            const HttpReply reply =
                Wire(served.phone(1).url).say("GET " + path.toLatin1() + " HTTP/1.1\r\nHost: x\r\n\r\n").hear();
            QCOMPARE(reply.status, 404);
            QCOMPARE(reply.body, "");
        }
        theGameGoesOn(served);
        QVERIFY(endShare(served.store, key));
        QTRY_COMPARE(served.phone(1).get("").status, 404);
        QVERIFY(shareGame(served.store, 1).value().key != key);
    }

    void thePageLoadsNothingFromElsewhere()
    {
        const Served served(pair());
        const HttpReply page = served.phone(1).get("");
        QVERIFY(page.body.contains("main.js") && !page.body.contains("//"));
        QVERIFY(page.head.contains("Content-Security-Policy: default-src 'none'; script-src 'self';"));
        QVERIFY(page.head.contains("Referrer-Policy: no-referrer") && !page.head.contains("unsafe"));
    }

    void aSeatIsItsPhonesUntilTheHostFreesIt()
    {
        Served served(pair());
        const Phone first = served.phone(1);
        const Phone second = served.phone(2);
        QCOMPARE(first.send(1, "35"), "403 not-playing");
        QCOMPARE(first.sit(0), "ok");
        QCOMPARE(first.sit(0), "ok");
        QCOMPARE(first.sit(1), "409 seat-taken");
        QCOMPARE(second.sit(0), "409 seat-taken");
        QCOMPARE(second.sit(7), "400 unknown-player");
        QCOMPARE(first.send(1, "35"), "taken");
        QVERIFY(!second.get("state").body.contains("aaaaaaaa"));
        QVERIFY(freeSeat(served.store, served.shared(), 0));
        QVERIFY(served.shared().sent.empty());
        QCOMPARE(first.send(1, "35"), "403 not-playing");
        QCOMPARE(second.sit(0), "ok");
        theGameGoesOn(served);
    }

    void otherMethodsAndBodiesAreRefused()
    {
        Served served(pair());
        const Phone phone = served.phone(1);
        const auto status = [&](const QByteArray &request) { return Wire(phone.url).say(request).hear().status; };
        QCOMPARE(status(phone.head("DELETE", "entry") + "\r\n"), 405);
        QCOMPARE(status(phone.head("GET", "seat") + "\r\n"), 405);
        QCOMPARE(status(phone.head("POST", "seat") + "Content-Length: 3\r\n\r\n[1]"), 400);
        QCOMPARE(status(phone.head("GET", "") + "Cookie: " + QByteArray(20'000, 'a') + "\r\n\r\n") % 431, 0);
        QVERIFY(status("\x16\x03\x01 junk\r\n\r\n") != 200);
        theGameGoesOn(served);
    }

    void aLargeBodyIsRefusedChunkedOrNot()
    {
        Served served(pair());
        const Phone phone = served.phone(1);
        QCOMPARE(Wire(phone.url).say(phone.head("POST", "seat") + "Content-Length: 4097\r\n\r\n").hear().status, 413);

        const QByteArray chunked = phone.head("POST", "seat") + "Transfer-Encoding: chunked\r\n\r\n";
        const QByteArray seat = QJsonDocument(QJsonObject{{"game", phone.state()["game"]}, {"seat", 0}}).toJson();
        const QByteArray padding = chunk(QByteArray(1000, ' '));
        QCOMPARE(Wire(phone.url).say(chunked + padding.repeated(5) + chunk(seat) + chunk("")).hear().status, 413);
        QVERIFY(Wire(phone.url).say(chunked + padding.repeated(70)).isClosedWithin(5000));
        QVERIFY(!served.shared().hasPhone(0));
        QCOMPARE(Wire(phone.url).say(chunked + padding.repeated(3) + chunk(seat) + chunk("")).hear().status, 200);
        theGameGoesOn(served);
    }

    void connectionsAreLimitedForEachAddressAndInAll()
    {
        Served served(pair(), {.connections = 5, .connectionsPerAddress = 3});
        std::vector<std::unique_ptr<Wire>> open;
        const auto status = [&](int from) {
            const Phone phone = served.phone(from);
            return open.emplace_back(std::make_unique<Wire>(phone.url, from))
                ->say(phone.head("GET", "") + "\r\n")
                .hear()
                .status;
        };
        const QList<int> statuses{status(1), status(1), status(1), status(1), status(2), status(2), status(3)};
        QCOMPARE(statuses, QList<int>({200, 200, 200, 0, 200, 200, 0}));
        QVERIFY(open[3]->isClosedWithin(0) && open[6]->isClosedWithin(0));
        open.clear();
        theGameGoesOn(served);
    }

    void aPhoneThatHangsUpGivesItsConnectionsBack()
    {
        Served served(pair());
        const Phone phone = served.phone(1);
        const QByteArray route = "state?seen=" + phone.get("state").json().value("tag").toString().toLatin1();
        std::vector<std::unique_ptr<Wire>> held;
        for (int count = 0; count < served.limits.connectionsPerAddress; ++count)
            held.emplace_back(std::make_unique<Wire>(phone.url))->say(phone.head("GET", route) + "\r\n");
        QTest::qWait(200);
        held.clear();
        QTRY_COMPARE(phone.get("words").status, 200);
    }

    void aBrowserIsToldOnlyToScanAgain()
    {
        Served served(pair());
        const QUrl url = served.phone(1).url;
        const auto ask = [&](const QString &path) {
            return Wire(url)
                .say("GET " + path.toLatin1() + " HTTP/1.1\r\nHost: x\r\nAccept: text/html,*/*\r\n\r\n")
                .hear();
        };
        const HttpReply stranger = ask("/<b>nothing/");
        QCOMPARE(stranger.status, 404);
        QVERIFY(stranger.body.contains("Scan the code again") && stranger.head.contains("text/html"));
        QVERIFY(endShare(served.store, served.host->key()));
        QTRY_COMPARE(ask(url.path()).status, 404);
        QCOMPARE(ask(url.path()).body, stranger.body);
    }

    void aFloodIsRefusedAndOthersAreServed()
    {
        Served served(pair(), {.requestsPerSecond = 1, .requestsAtOnce = 20});
        QList<int> statuses;
        while (statuses.size() < 200 && !statuses.contains(429))
            statuses << served.phone(1).get("words").status;
        QCOMPARE(statuses.mid(0, 20).count(200), 20);
        QCOMPARE(statuses.last(), 429);
        theGameGoesOn(served);
    }

    void aRateLimitRecovers()
    {
        live::RateLimit limit(10, 2);
        const auto allowedAt = [&](int ms) {
            return limit.allows("a", live::RateLimit::Time(std::chrono::milliseconds(ms)));
        };
        QCOMPARE(QList<bool>({allowedAt(0), allowedAt(0), allowedAt(99), allowedAt(100), allowedAt(100)}),
                 QList<bool>({true, true, false, true, false}));
    }

    void aSilentOrTricklingConnectionIsClosed()
    {
        Served served(pair(), {.idle = std::chrono::milliseconds(500)});
        QVERIFY(Wire(served.phone(1).url).isClosedWithin(5000));
        Wire trickle(served.phone(1).url);
        trickle.say(served.phone(1).head("GET", "") + "Slow: ");
        int bytes = 0;
        while (bytes < 100 && !trickle.say("a").isClosedWithin(50))
            ++bytes;
        QVERIFY(bytes < 100);
        theGameGoesOn(served);
    }

    void aTakenPortAndABadAddressAreNamed()
    {
        Served served(pair());
        const auto again =
            live::Host::start(served.store, served.shared().share, {"127.0.0.1", served.phone(1).url.port()});
        QCOMPARE(outcome(again), "cannot-listen");
        QVERIFY2(again.error().message.contains("in use"), qPrintable(again.error().message));
        for (const char *bad : {"8500", "127.0.0.1", "127.0.0.1:70000", "table:80", ":80"})
            QCOMPARE(outcome(live::endpointFrom(bad)), "usage");
    }
};

REMI_SUITE(GuardsTest)
#include "guards_test.moc"
