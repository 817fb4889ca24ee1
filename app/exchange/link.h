#pragma once

#include "app/service/store.h"
#include "model/game/game.h"

// A link holds one game's archive after "#remi=", in base64url: a byte for the version, two for the length of the rest,
// and a zlib stream. The stream starts from linkwords.txt as its dictionary, which therefore must never change.

namespace remi {

/// A longer link is refused, since chats and browsers cut it short.
constexpr int maxLinkLength = 8000;
/// The QR code of a longer link is too fine to be read off a phone.
constexpr int maxCodeLength = 1800;
constexpr int maxLinkBytes = 1024 * 1024;

/// `address` is that of the web app, and may be empty.
[[nodiscard]] Result<QString> linkToGame(Store &store, GameId game, const QString &address);
[[nodiscard]] Result<QString> linkTo(const QByteArray &archive, const QString &address);

/// The link may stand among other words, as it does in a message.
[[nodiscard]] bool holdsALink(const QByteArray &text);
[[nodiscard]] Result<QByteArray> archiveInLink(const QByteArray &text);

} // namespace remi
