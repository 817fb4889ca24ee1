#include "app/viewmodels/devices/receivemodel.h"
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
        auto *receive = desk.open<ReceiveModel>(Page::Receive);
        auto *files = receive->findChild<FilesModel *>();
        const Watched<BatchRow> imports(files, "imports");
        for (const QByteArray name : {"Bo", "Cy"}) {
            ImportModel *page = preview(desk, name + ".csv", "Ana," + name + "\n10,20\n5,0\n");
            QTRY_VERIFY(page->property("ready").toBool());
            page->confirm();
            QTRY_COMPARE(desk.app.current(), receive);
        }
        QCOMPARE(imports.each(&BatchRow::source), "Cy.csv|Bo.csv");
        connect(files, &FilesModel::asked, files, &FilesModel::goAhead, Qt::QueuedConnection);
        files->takeBack(imports.rows().first().batch);
        QTRY_COMPARE(imports.each(&BatchRow::source), "Bo.csv");
    }
};

REMI_SUITE(FilesListsTest)
#include "files_test.moc"
