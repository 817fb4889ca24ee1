#pragma once

#include "app/viewmodels/shell/application.h"
#include "tests/support/fakeplatform.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QAbstractItemModelTester>

namespace remi::test {

/// Gives the object that QML would reach as `owner.name`.
template <typename Part>
Part *partOf(const QObject *owner, const char *name)
{
    auto *part = qobject_cast<Part *>(owner->property(name).value<QObject *>());
    if (!part)
        qFatal("%s has no such part as %s", owner->metaObject()->className(), name);
    return part;
}

/// Follows a list model as a view does, under QAbstractItemModelTester. It reads a row again only when a signal says
/// so, and a change that was not signalled therefore shows as a stale row.
template <typename Row>
class Watched : public QObject
{
public:
    Watched(const QObject *owner, const char *name) : Watched(partOf<ListModel>(owner, name)) {}

    explicit Watched(ListModel *model) : m_tester(model)
    {
        const auto read = [model](int row) { return model->index(row).data(ListModel::rowRole).value<Row>(); };
        const auto insert = [this, read](const QModelIndex &, int first, int last) {
            for (int row = first; row <= last; ++row)
                m_rows.insert(row, read(row));
        };
        insert({}, 0, model->rowCount() - 1);
        connect(model, &ListModel::rowsInserted, this, insert);
        connect(model, &ListModel::rowsRemoved, this,
                [this](const QModelIndex &, int first, int last) { m_rows.remove(first, last - first + 1); });
        connect(model, &ListModel::dataChanged, this, [this, read](const QModelIndex &first, const QModelIndex &last) {
            for (int row = first.row(); row <= last.row(); ++row)
                m_rows[row] = read(row);
        });
    }

    [[nodiscard]] const QList<Row> &rows() const { return m_rows; }

    /// Joins one field of every row with bars, as in "Ana|Bo". Each further field is looked up in the one before.
    template <typename... Fields>
    [[nodiscard]] QString each(Fields... fields) const
    {
        QStringList values;
        for (const Row &row : m_rows)
            values << QVariant((row.*....*fields)).toString();
        return values.join('|');
    }

private:
    QAbstractItemModelTester m_tester;
    QList<Row> m_rows;
};

/// Holds the view models of a whole app on an empty database, with no window.
struct Desk {
    Desk() { app.start(); }

    [[nodiscard]] Session &session() { return *app.session(); }
    [[nodiscard]] Store &store() { return session().store(); }

    template <typename Model>
    [[nodiscard]] Model *page()
    {
        return partOf<Model>(app.navigator(), "current");
    }

    template <typename Model>
    Model *open(Page::Kind kind)
    {
        app.navigator()->open(kind);
        return page<Model>();
    }

    template <typename Model>
    Model *openGame()
    {
        app.navigator()->openGame(static_cast<int>(view.game.id));
        return page<Model>();
    }

    /// Tells the page on show of a change that was made behind its back, as by another program.
    void follow(const Result<GameView> &changed)
    {
        if (!changed)
            qFatal("%s", qPrintable(changed.error().message));
        view = *changed;
        emit session().dataChanged();
    }

    void start(const QString &rules, const QString &players) { follow(startGame(store(), setupOf(rules, players))); }

    /// Starts Remi 500 to the usual target, at PCR 3.
    void startForChips(const QString &players)
    {
        follow(startGame(store(), setupOf("remi500", players, {.settings = {.ladder = {3}}})));
    }

    /// Starts a tournament with stacks of 100, at PCR 1.
    void startTournament(const QString &players)
    {
        const GameSetup options{.settings = {.format = Format::KnockOut, .goal = 100, .ladder = {1}},
                                .tournament = Tournament{"Cup", 1}};
        follow(startGame(store(), setupOf("remi500", players, options)));
    }

    void play(const QString &entries) { follow(saveRound(store(), {view.game.id}, inputFrom(view.game, entries))); }
    void undo() { follow(remi::undo(store(), {view.game.id})); }
    void end() { follow(endGame(store(), {view.game.id})); }

    /// Gives the error on show, or an empty text if there is none.
    [[nodiscard]] QString error()
    {
        return session().property("noticeIsError").toBool() ? session().property("notice").toString() : QString();
    }

    QTemporaryDir folder;
    FakePlatform platform;
    Application app{folder.filePath("remi.db"), platform};
    /// This is the game that was started or changed last.
    GameView view;
};

} // namespace remi::test
