#pragma once

#include "app/live/board.h"
#include "app/live/http.h"

namespace remi::live {

/// The routes under one share's key. docs/phones.md lists them.
class Room : public Site
{
public:
    /// `stranded` are the phones that took their seats while the share was on another port.
    Room(QString databasePath, const QString &key, QSet<QString> stranded);

    /// Reads the game again if another connection has written, and saves a round that may save itself.
    void catchUp(Patience patience);
    /// Whether the game has been read again since this was last asked.
    [[nodiscard]] bool takeNews() { return std::exchange(m_news, false); }

    [[nodiscard]] bool admits(const QByteArray &path) const override;
    [[nodiscard]] std::optional<Response> answer(const Request &request) override;

private:
    void readAgain();
    [[nodiscard]] std::optional<Response> state(const Request &request);
    [[nodiscard]] Response post(const QByteArray &route, const Request &request);
    [[nodiscard]] Result<QJsonObject> sit(const QString &phone, const QJsonObject &body);
    [[nodiscard]] Result<QJsonObject> send(const QString &phone, SeatId seat, const QJsonObject &body);

    QString m_databasePath;
    QByteArray m_key;
    std::optional<Store> m_store;
    std::optional<qint64> m_changeMark;
    /// This is empty while the game is not shared, and until it has been read once.
    std::optional<Board> m_board;
    QSet<QString> m_stranded;
    /// The highest sequence number of each phone's entries for each seat. It need not be stored, since a request that
    /// is still on its way dies with the server's connections.
    std::map<std::pair<QString, SeatId>, qint64> m_latest;
    bool m_ended = false;
    bool m_news = false;
};

} // namespace remi::live
