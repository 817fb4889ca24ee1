#include "app/exchange/importing.h"
#include "app/service/language.h"
#include "tests/exchange/samples.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class RoundTripTest : public QObject
{
    Q_OBJECT

    /// By UUID, without what belongs to one database.
    static std::map<QString, GameView> gamesIn(Store &store)
    {
        std::map<QString, GameView> games;
        for (GameView view : listGames(store, {}).value_or(std::vector<GameView>())) {
            view.game.id = 0;
            for (Seat &seat : view.game.seats)
                seat.player = {.name = seat.player.name};
            games[view.game.uuid] = view;
        }
        return games;
    }

    static std::map<QString, std::vector<int>> scoresIn(const GameView &view)
    {
        std::map<QString, std::vector<int>> scores;
        for (const Round &round : view.game.rounds) {
            for (const Table &table : round.tables) {
                for (const Entry &entry : table.entries) {
                    if (entry.played())
                        scores[view.game.nameOf(entry.seat)].push_back(entry.score());
                }
            }
        }
        return scores;
    }

private slots:
    void anExportComesBack_data()
    {
        QTest::addColumn<QString>("format");
        for (const char *format : {"json", "csv", "xlsx"})
            QTest::newRow(format) << format;
    }

    void anExportComesBack()
    {
        QFETCH(QString, format);
        TemporaryStore from;
        TemporaryStore to;
        QVERIFY(addEveryKindOfGame(from.store));
        const auto plan = planImport(to.store, exported(from, format), {});
        QVERIFY2(plan, plan ? "" : qPrintable(plan.error().message));
        // A sheet has no room for a tournament's chips and places, and the import says so.
        QCOMPARE(plan->warnings.size(), format == "json" ? 0 : 1);
        QCOMPARE(plan->warnings.filter("is of a tournament"), plan->warnings);
        Progress progress;
        QCOMPARE(runImport(to.store, *plan, format, progress).value().games, 7);
        QCOMPARE(runImport(from.store, *plan, format, progress).value().duplicates, 7);

        const auto copies = gamesIn(to.store);
        for (const auto &[uuid, original] : gamesIn(from.store)) {
            QVERIFY(scoresIn(copies.at(uuid)) == scoresIn(original));
            QCOMPARE(copies.at(uuid).game.date, original.game.date);
            QVERIFY(format != "json" ||
                    (copies.at(uuid).game == original.game && copies.at(uuid).state == original.state));
        }
        QVERIFY(format != "json" || rulesById(to.store, "cabin"));
    }

    void aNameIsNeverAFormula()
    {
        TemporaryStore file;
        QVERIFY(addEveryKindOfGame(file.store));
        QVERIFY(exported(file, "csv", 7).contains("\"'=1+1\""));
    }

    void aWorkbookThatUnpacksTooLargeIsRefusedUnread()
    {
        TemporaryStore file;
        QVERIFY(addDemoGames(file.store));
        QByteArray workbook = exported(file, "xlsx");
        // The top byte of the unpacked size, in the directory's first entry.
        workbook[workbook.indexOf("PK\1\2") + 27] = 4;
        QVERIFY(planImport(file.store, workbook, {}).error().message.contains("50 MB"));
    }

    void aSheetInAnyLanguageIsKnownInEveryOther()
    {
        for (const QString &language : languages()) {
            for (const QString format : {"csv", "xlsx"}) {
                TemporaryStore from;
                const Game game = startGame(from.store, setupOf("remi7", "Total Joc Runde")).value().game;
                QVERIFY(saveRound(from.store, {game.id}, inputFrom(game, "Total=0 Joc=35 Runde=40")));
                const QString file = from.folder.filePath("scores." + format);
                Progress progress;
                useLanguage(language);
                QVERIFY(exportGames(from.store, game.id, file, format, progress));
                useLanguage("en");
                const Game read = planFileImport(from.store, file, {}).value().games.at(0);
                QCOMPARE(read.uuid, game.uuid);
                QCOMPARE(read.rounds, viewGame(from.store, game.id).value().game.rounds);
                QCOMPARE(contentsOf(file).contains("Spill;Id;Dato"), language == "nb" && format == "csv");
            }
        }
    }
};

REMI_SUITE(RoundTripTest)
#include "roundtrip_test.moc"
