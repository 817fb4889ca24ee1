#include "app/viewmodels/files/filesmodel.h"
#include "app/viewmodels/files/importmodel.h"
#include "tests/viewmodels/desk.h"

using namespace remi;
using namespace remi::test;

class FilesListsTest : public QObject
{
    Q_OBJECT

    static ImportModel *preview(Desk &desk, const QString &name, const QByteArray &sheet)
    {
        desk.app.navigator()->push(new ImportModel(desk.session(), name, sheet));
        return desk.page<ImportModel>();
    }

private slots:
    void importWinners()
    {
        Desk desk;
        ImportModel *page = preview(desk, "a.csv", "Ana,Bo,Cy\n10,20,30\n5,0,-5\n");
        const Watched<ImportColumnRow> columns(page, "columns");
        const Watched<GameCardRow> games(page, "games");
        QTRY_COMPARE(games.each(&GameCardRow::title), "Cy wins");
        page->setRole(2, indexOf(page->property("texts").value<ImportTexts>().roleNames, "Left out"));
        QTRY_COMPARE(games.each(&GameCardRow::title), "Bo wins");
        QCOMPARE(columns.each(&ImportColumnRow::role), "Player|Player|Left out");
    }

    void imports()
    {
        Desk desk;
        auto *files = desk.open<FilesModel>(Page::Files);
        const Watched<BatchRow> imports(files, "imports");
        for (const QByteArray name : {"Bo", "Cy"}) {
            ImportModel *page = preview(desk, name + ".csv", "Ana," + name + "\n10,20\n5,0\n");
            QTRY_VERIFY(page->property("ready").toBool());
            page->confirm();
            QTRY_COMPARE(desk.app.current(), files);
        }
        QCOMPARE(imports.each(&BatchRow::summary), "Cy.csv, 1 game|Bo.csv, 1 game");
        connect(files, &FilesModel::asked, files, &FilesModel::goAhead, Qt::QueuedConnection);
        files->takeBack(imports.rows().first().batch);
        QTRY_COMPARE(imports.each(&BatchRow::summary), "Bo.csv, 1 game");
    }
};

REMI_SUITE(FilesListsTest)
#include "files_test.moc"
