#include "app/live/host.h"
#include "app/service/games.h"
#include "bench/measure.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTcpSocket>
#include <QUrl>

namespace remi::bench {
namespace {

constexpr int watcherCount = 200;
constexpr int measuredSaves = 40;

/// Asks for news as the page does, from a loopback address of its own.
class Watcher : public QTcpSocket
{
public:
    Watcher(const QUrl &url, int number, std::atomic<int> &answers)
        : m_path(url.path().toLatin1()), m_phone(secretOf(number))
    {
        bind(QHostAddress(QHostAddress(QHostAddress::LocalHost).toIPv4Address() + number));
        connect(this, &QTcpSocket::readyRead, [this, &answers] {
            m_heard += readAll();
            if (!m_heard.endsWith("}}"))
                return;
            const QByteArray tag = m_heard.mid(m_heard.indexOf(R"({"tag":")") + 8, 40);
            m_heard.clear();
            ask(tag);
            ++answers;
        });
        connectToHost(QHostAddress::LocalHost, url.port());
        ask({});
    }

    static QByteArray secretOf(int number) { return QByteArray::number(number).rightJustified(32, 'a'); }

private:
    void ask(const QByteArray &seen)
    {
        write("GET " + m_path + "state?seen=" + seen + " HTTP/1.1\r\nHost: 127.0.0.1\r\nRemi-Phone: " + m_phone +
              "\r\n\r\n");
    }

    QByteArray m_path;
    QByteArray m_phone;
    QByteArray m_heard;
};

void waitFor(const std::atomic<int> &answers, int count)
{
    for (const QDeadlineTimer patience(10'000); answers < count; QThread::usleep(500)) {
        if (patience.hasExpired())
            qFatal("Only %d of %d answers came", answers.load(), count);
    }
}

/// The first seat wins by more each time, so that every save changes the top of the standings.
double timeSave(Store &store, GameView &view, int count)
{
    RoundInput input;
    for (const SeatId seat : findBy(view.state.next->tables, false, &OpenTable::reported)->players)
        input.entries.push_back({.seat = seat, .points = input.entries.empty() ? 10 + count : 0});
    return milliseconds([&] { view = saveRound(store, asSeen(view), input).value(); });
}

void measureShared(const QString &what, GameSetup setup, int players)
{
    const QTemporaryDir folder = scratchFolder();
    Store quiet = openStore(folder.filePath("quiet.db")).value();
    Store watched = openStore(folder.filePath("watched.db")).value();
    setup.rules = rulesById(quiet, "remi500").value();
    for (int player = 1; player <= players; ++player)
        setup.players << "Player " + QString::number(player);
    GameView unshared = startGame(quiet, setup).value();
    GameView shared = startGame(watched, setup).value();
    const Share share = shareGame(watched, shared.game.id).value();
    for (SeatId seat = 0; seat < std::min(players, watcherCount); ++seat) {
        if (!takeSeat(watched, viewShared(watched, share.key).value(), seat, Watcher::secretOf(seat)))
            qFatal("Cannot take a seat");
    }
    const auto host = live::Host::start(watched, share, {"127.0.0.1"}).value();

    std::atomic<int> answers = 0;
    const std::unique_ptr<QThread> phones(QThread::create([&] {
        std::vector<std::unique_ptr<Watcher>> watchers(watcherCount);
        for (int number = 0; number < watcherCount; ++number)
            watchers[number] = std::make_unique<Watcher>(host->urls().first(), number, answers);
        QEventLoop().exec();
    }));
    phones->start();
    waitFor(answers, watcherCount);

    Samples saves[2];
    Samples reach;
    for (int count = 1; count <= measuredSaves; ++count) {
        QThread::msleep(60);
        saves[0].push_back(timeSave(quiet, unshared, count));
        QThread::msleep(60);
        reach.push_back(milliseconds([&] {
            saves[1].push_back(timeSave(watched, shared, count));
            waitFor(answers, (count + 1) * watcherCount);
        }));
    }
    phones->quit();
    phones->wait();
    printRatio(what + ": slowest reach of 200 phones / 0.5 s", std::ranges::max(reach), 500, "ms", 1);
    printRatio(what + ": saving with 200 phones / unshared", median(saves[1]), median(saves[0]), "ms", 1.5);
}

} // namespace

void phones()
{
    measureShared("A game", {.settings = {.format = Format::Rounds, .goal = 100, .ladder = {1}}}, 4);
    measureShared(
        "A tournament",
        {.settings = {.format = Format::KnockOut, .goal = defaultStack}, .tournament = Tournament{"Benchmark", 1}},
        maxEntrants);
}

} // namespace remi::bench
