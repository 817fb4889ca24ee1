#pragma once

#include "app/viewmodels/shell/listmodel.h"
#include "app/viewmodels/shell/session.h"

namespace remi {

/// Holds what one page binds to, and lives while that page is on the stack. Subclasses must name it as remi::PageModel,
/// or qmllint cannot follow the inheritance.
class PageModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A base class")
    Q_PROPERTY(remi::Page::Kind page READ kind CONSTANT)
    Q_PROPERTY(remi::Navigator *navigator READ navigator CONSTANT)
    Q_PROPERTY(remi::Session *session READ session CONSTANT)

public:
    PageModel(Page::Kind page, Session &session) : m_session(session), m_page(page)
    {
        connect(&session, &Session::noticeChanged, this, [this] { m_hasSeenNotice = true; });
    }

    [[nodiscard]] Page::Kind kind() const { return m_page; }
    [[nodiscard]] Navigator *navigator() const { return m_session.navigator(); }

    [[nodiscard]] Session *session() const { return &m_session; }
    /// Whether the notice has changed since the construction of this page began.
    [[nodiscard]] bool hasSeenNotice() const { return m_hasSeenNotice; }

    /// Reads the data again. It is called when the page comes on top, and when the data changes under it.
    virtual void refresh() {}
    /// Stores what is half typed, before the page goes out of sight.
    virtual void suspend() {}
    /// Names the game to reopen at the next start, should Remi close with this page on the stack.
    [[nodiscard]] virtual std::optional<GameId> gameToReopen() const { return std::nullopt; }
    [[nodiscard]] virtual bool keepsScreenAwake() const { return false; }

    /// Escape and a phone's back button call this.
    Q_INVOKABLE virtual void back() { navigator()->pop(); }

signals:
    void screenNeedChanged();

protected:
    Session &m_session;

private:
    Page::Kind m_page;
    bool m_hasSeenNotice = false;
};

} // namespace remi
