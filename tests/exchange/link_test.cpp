#include "tests/exchange/devices.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

class LinkTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { seedIds(1); }

    void aLinkIsShort()
    {
        const QString address = "https://example.org/some/long/path/to/remi/";
        QRandomGenerator random(1);
        for (const int players : {4, 8}) {
            Device phone;
            const QStringList names =
                QString("Ștefan Ingrid Cristian Åse Gabriela Lars Oana Sigurd").split(' ').first(players);
            phone.start("remi7", names.join(' '), forMoney());
            const auto entry = [&](const QString &name) {
                return name + '=' + QString::number(random.bounded(25, 150));
            };
            for (int round = 0; round < 7; ++round)
                QVERIFY(phone.play(mapped<QStringList>(names, entry).join(' ')));
            for (int correction = 0; correction < 10 && players == 8; ++correction)
                QVERIFY(phone.correct(1 + correction % 7, entry(names[correction % 8])));
            const QString link = linkToGame(phone.store, 1, address).value();
            QVERIFY2(link.size() <= (players == 4 ? 1200 : maxCodeLength), qPrintable(QString::number(link.size())));
            QVERIFY(link.startsWith(address + "#remi="));
        }
    }

    void aLinkIsReadAsPeoplePassItOn()
    {
        Pair two;
        const QByteArray link = two.a.link();
        QByteArray wrapped = link;
        for (qsizetype at = 72; at < wrapped.size(); at += 74)
            wrapped.insert(at, "\r\n");
        for (const QByteArray &text :
             {"Here it is: " + link + ". See you!", '<' + link + ">\n", wrapped, "\xEF\xBB\xBF" + link})
            QCOMPARE(Device().receive(text).value().games, 1);
    }

    void aBadLinkSaysWhatIsWrongWithIt()
    {
        Pair two;
        const QByteArray link = two.a.link();
        const auto refusal = [&](const QByteArray &text) {
            const auto report = two.b.receive(text);
            return report ? QString() : report.error().message;
        };
        for (qsizetype at = link.indexOf('=') + 1; at < link.size(); ++at) {
            QVERIFY2(refusal(link.left(at)).contains("cut short"), link.left(at));
            QByteArray altered = link;
            altered[at] = link[at] == 'B' ? 'g' : 'B';
            QVERIFY2(refusal(altered).contains(at < link.indexOf('=') + 3 ? "The link " : "altered"), altered);
        }
        QVERIFY(refusal(QByteArray(link).replace("=AQ", "=Ag")).contains("newer Remi"));
        QVERIFY(refusal(linkTo(two.a.book().replace("\"remi_export\":3", "\"remi_export\":4"), {})->toUtf8())
                    .contains("newer Remi"));
        QCOMPARE(outcome(linkTo(QByteArray(maxLinkBytes + 1, ' '), {})), "bad-setting");
        QVERIFY(refusal(contentsOf(sourceFile("tests/fixtures/link-of-two-megabytes.txt"))).contains("too large"));
    }
};

REMI_SUITE(LinkTest)
#include "link_test.moc"
