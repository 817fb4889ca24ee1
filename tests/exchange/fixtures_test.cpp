#include "app/exchange/exporting.h"
#include "app/exchange/importing.h"
#include "app/service/gamelists.h"
#include "app/service/scratch.h"
#include "app/service/sharing.h"
#include "database/schema.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QJsonDocument>

using namespace remi;
using namespace remi::test;

class FixturesTest : public QObject
{
    Q_OBJECT

    static QJsonDocument exported(Store &store)
    {
        Progress progress;
        return QJsonDocument::fromJson(exportGames(store, {}, "json", progress).result().value().bytes);
    }

    /// Gives a release's export with the version that Remi writes now. Nothing else in it has changed.
    static QJsonDocument released(const QString &fixture)
    {
        QJsonObject json = QJsonDocument::fromJson(contentsOf(fixture + ".json")).object();
        json["remi_export"] = 2;
        return QJsonDocument(json);
    }

private slots:
    void aDatabaseOfEachFormatOpensWhole_data()
    {
        QTest::addColumn<int>("format");
        for (int format = 1; format <= migrations().size(); ++format)
            QTest::addRow("%d", format) << format;
    }

    /// Each file was written by the version of Remi that had that format, and so was the export beside it.
    void aDatabaseOfEachFormatOpensWhole()
    {
        QFETCH(int, format);
        const QString fixture = sourceFile("tests/fixtures/format-" + QString::number(format));
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(fixture + ".db", folder.filePath("remi.db")));
        QCOMPARE(outsideSql(folder.filePath("remi.db"), {"PRAGMA user_version"}).toInt(), format);
        Store store = openStore(folder.filePath("remi.db")).value();
        QCOMPARE(outcome(checkIntegrity(store.db())), "ok");
        QCOMPARE(exported(store), released(fixture));

        const GameView game = viewGame(store, 1).value();
        QCOMPARE(game.state.standings[0].total, 150);
        QCOMPARE(game.state.standings[1].chips, 135);
        QCOMPARE(keptDraft(store, game.game, 1).value().value().rows[0].text(Field::Melded), "42");
        QCOMPARE(keptPreferences(store).value().value("open-game"), "1");
        QCOMPARE(listGames(store, {.inBin = true}).value().size(), 1U);
        if (format >= 2) {
            const SharedGame shared = viewShared(store, findShare(store, 1).value().key).value();
            QCOMPARE(shared.seatOf(QString(32, 'b')), 1);
            QCOMPARE(Scorer()(shared.sent.at(0)), 21);
        }
        QCOMPARE(undo(store, {1}).value().state.standings[0].total, 140);
        QVERIFY(redo(store, {1}));

        // Every step that the old version logged still undoes and redoes, also under one that only this version knows.
        int steps = 0;
        for (const GameView &view : listGames(store, {}).value_or(std::vector<GameView>())) {
            const GameRef id{view.game.id};
            QVERIFY(changeGame(store, id, {.replacements = {{0, "Stand-in"}}, .date = QDate(2001, 2, 3)}));
            int undone = 0;
            while (undo(store, id))
                ++undone;
            QCOMPARE(outcome(undo(store, id)), "nothing-to-undo");
            for (steps += --undone; undone > 0; --undone)
                QVERIFY(redo(store, id));
        }
        QVERIFY(steps > 5);
        QCOMPARE(exported(store), released(fixture));
    }

    void anExportOfEachReleaseImportsWhole_data() { aDatabaseOfEachFormatOpensWhole_data(); }

    void anExportOfEachReleaseImportsWhole()
    {
        QFETCH(int, format);
        const QString fixture = sourceFile("tests/fixtures/format-" + QString::number(format));
        const QTemporaryDir folder;
        Store store = openStore(folder.filePath("remi.db")).value();
        Progress progress;
        const ImportPlan plan = planImport(store, contentsOf(fixture + ".json"), {}, progress).result().value();
        QCOMPARE(plan.warnings, QStringList());
        QCOMPARE(outcome(runImport(store, plan, "export", progress).result()), "ok");
        QCOMPARE(exported(store), released(fixture));
    }
};

REMI_SUITE(FixturesTest)
#include "fixtures_test.moc"
