#include "model/rules/rulesjson.h"
#include "tests/exchange/samples.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace remi;
using namespace remi::test;

class ArchiveTest : public QObject
{
    Q_OBJECT

    /// The sample export, with some of its text replaced.
    Result<ImportPlan> planWith(const QByteArray &before, const QByteArray &after)
    {
        return planned(m_file.store, QByteArray(m_sample).replace(before, after));
    }

    TemporaryStore m_file;
    QByteArray m_sample;

private slots:
    void initTestCase()
    {
        const Game game = startGame(m_file.store, setupOf("points-high", "Ana Bo")).value().game;
        QVERIFY(saveRound(m_file.store, {1}, inputFrom(game, "Ana=5 Bo=7")) && joinGame(m_file.store, {1}, "Cy"));
        m_sample = exported(m_file, "json");
    }

    void aNearMissOfAFieldIsRefused()
    {
        for (const auto &[field, typed, place] : std::vector<std::array<QByteArray, 3>>{
                 {"\"rounds\":[", "\"round\":[", "games[0].round"},
                 {"\"games\"", "\"Games\"", "Games"},
                 {"\"events\"", "\"evnets\"", "games[0].evnets"},
                 {"\"joined_late\"", "\"joinedLate\"", "games[0].seats[2].joinedLate"},
                 {"\"points\":7", "\"pointz\":7", "games[0].rounds[0].tables[0].entries[1].pointz"},
                 {"\"prizes\"", "\"prizess\"", "games[0].settings.prizess"}}) {
            const auto plan = planWith(field, typed);
            QVERIFY(asks(plan, "misspelling", Remedy::None));
            QCOMPARE(plan.error().field, place);
        }
    }

    void anyOtherUnknownFieldGetsOneWarning()
    {
        QCOMPARE(planWith("\"position\"", "\"mood\":1,\"position\"").value().warnings.filter("field"),
                 QStringList("Remi does not know the field games[0].seats[0].mood, and leaves it out."));
    }

    void nobodyJoinsOrLeavesTwice()
    {
        const QByteArray join = R"({"kind":"join","round":2,"seat":2})";
        const QByteArray leave = QByteArray(join).replace("join", "leave");
        QVERIFY(asks(planWith(join, join + ',' + join), "events[1]: Cy is still playing", Remedy::None));
        QVERIFY(asks(planWith(join, QByteArray(join).replace("2}", "0}")), "events[0]: Ana is still playing",
                     Remedy::None));
        QVERIFY(asks(planWith(join, join + ',' + leave + ',' + leave), "events[2]: Cy is out already", Remedy::None));
        QCOMPARE(planWith(join, join + ',' + leave + ',' + join).value().book.games.at(0)->game.events.size(), 3U);
    }

    void anExportIsReadHoweverItIsLaidOut()
    {
        const QByteArray indented = QJsonDocument::fromJson(m_sample).toJson();
        TemporaryStore other;
        const BookGame plain = *planned(other.store, m_sample).value().book.games.at(0);
        const BookGame laidOut = *planned(other.store, "\uFEFF\uFEFF\n" + indented).value().book.games.at(0);
        QVERIFY(laidOut.game == plain.game && laidOut.history == plain.history && !laidOut.altered);
        const qsizetype at = indented.indexOf("\"uuid\"");
        QVERIFY(asks(planned(m_file.store, QByteArray(indented).insert(at, '?')),
                     QString("Line %1 ").arg(indented.left(at).count('\n') + 1), Remedy::None));
        QVERIFY(asks(planWith("\n]}", ",3]}"), "games: must be one list", Remedy::None));
        QVERIFY(asks(planned(m_file.store, m_sample.chopped(20)), "cut short", Remedy::None));
    }

    void anExportMayBeLargerThanAHomeMadeSheet()
    {
        const QByteArray padding(maxSheetBytes, ' ');
        QCOMPARE(planned(m_file.store, m_sample + padding).value().book.unchanged.size(), 1);
        QVERIFY(asks(planned(m_file.store, "A,B\n5,7" + padding), "limit of 50 MB", Remedy::None));
    }

    void rulesOnPointsRefuseWhatTheyCannotKeep()
    {
        QJsonObject json = rulesToJson(preset("points-high"));
        json["rounds"] = QJsonArray();
        QVERIFY(rulesFromJson(json));
        json["rounds"] = QJsonArray{QJsonObject{{"name", "No hearts"}}};
        QCOMPARE(rulesFromJson(json).error().field, "rounds");
        json.remove("rounds");
        json["shortest_run"] = 4;
        QVERIFY(rulesFromJson(json).error().message.startsWith("shortest_run: is only for"));
    }
};

REMI_SUITE(ArchiveTest)
#include "archive_test.moc"
