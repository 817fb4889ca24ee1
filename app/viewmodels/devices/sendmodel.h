#pragma once

#include "app/viewmodels/shell/pagemodel.h"

namespace remi {

struct SendTexts {
    QML_VALUE_TYPE(sendTexts)
    REMI_ROW(SendTexts)
    REMI_FIELD(QString, detail)
    /// This is what the QR code holds. It is empty if the game is too large for one.
    REMI_FIELD(QString, code)
    /// Without a link, the game goes as a file.
    REMI_FIELD(bool, hasLink)
    REMI_FIELD(bool, tournament)
    REMI_FIELD(bool, finished)
};

/// Every way in which one game leaves Remi.
class SendModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game's page has it")
    Q_PROPERTY(remi::SendTexts texts MEMBER m_texts NOTIFY changed)
    /// Whether this build can serve the game to the players' phones.
    Q_PROPERTY(bool canHost READ canHost CONSTANT)

public:
    SendModel(Session &session, GameId game, QObject *parent) : QObject(parent), m_session(session), m_game(game) {}

    /// Reads the game as it is now. Call it whenever the sheet opens.
    Q_INVOKABLE void open();
    /// Notes that the game has gone to another phone, for Play to say until the game changes.
    Q_INVOKABLE void markSent();
    Q_INVOKABLE void sendLink();
    Q_INVOKABLE void sendPicture();
    Q_INVOKABLE void sendText();
    /// `what` is a file's extension, or for a club night "seats" or "places".
    Q_INVOKABLE void save(const QString &what);
    Q_INVOKABLE void host() { emit m_session.shareRequested(m_game); }

    [[nodiscard]] bool canHost() const { return m_session.startPhoneHost != nullptr; }
    [[nodiscard]] static bool wasSent(const Session &session, const GameView &view);

signals:
    void changed();

private:
    Session &m_session;
    GameId m_game;
    std::optional<GameView> m_view;
    QString m_link;
    SendTexts m_texts;
};

} // namespace remi
