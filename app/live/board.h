#pragma once

#include "app/display/tournamentrows.h"
#include "app/service/sharing.h"

#include <QJsonObject>

#include <map>

namespace remi::live {

/// What the phones show of a game at one moment. In a tournament each gets its own table, so that one table's
/// news does not wake the whole room.
class Board
{
public:
    struct Page {
        /// Identifies `json`: the same contents get the same tag, even after a restart.
        QByteArray tag;
        QByteArray json;
    };

    explicit Board(SharedGame shared);

    [[nodiscard]] const SharedGame &shared() const { return m_shared; }
    /// Without a seat, this gives the page of someone who only watches.
    /// `everyone` asks for a tournament's whole standings.
    [[nodiscard]] const Page &pageFor(std::optional<SeatId> seat, bool everyone);

private:
    [[nodiscard]] QJsonObject common() const;
    [[nodiscard]] QJsonObject stateFor(std::optional<SeatId> seat, bool everyone) const;
    [[nodiscard]] QJsonArray names() const;
    [[nodiscard]] QJsonArray field(std::optional<SeatId> seat, bool everyone) const;
    [[nodiscard]] QJsonValue lastPayments(std::optional<SeatId> seat) const;
    [[nodiscard]] QJsonValue turn(SeatId seat, bool isOwn) const;
    [[nodiscard]] QJsonArray othersTurns(SeatId own) const;
    [[nodiscard]] QString lastSaved(SeatId seat) const;

    SharedGame m_shared;
    QJsonObject m_common;
    /// A tournament's standings.
    QList<FieldRow> m_field;
    std::map<std::pair<std::optional<SeatId>, bool>, Page> m_pages;
};

} // namespace remi::live
