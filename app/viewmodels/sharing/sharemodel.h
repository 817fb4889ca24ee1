#pragma once

#include "app/display/gamerows.h"
#include "app/viewmodels/sharing/sharing.h"
#include "app/viewmodels/shell/pagemodel.h"

namespace remi {

/// The page that shows the code to scan, and which players have a phone.
class ShareModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application makes it")
    Q_PROPERTY(QString subtitle MEMBER m_subtitle NOTIFY changed)
    Q_PROPERTY(QString url READ url NOTIFY changed)
    /// This machine's addresses. The list is empty if there is only one.
    Q_PROPERTY(QList<QString> addresses READ addresses NOTIFY changed)
    Q_PROPERTY(int address READ address WRITE setAddress NOTIFY changed)
    /// Whether no other device can reach the address.
    Q_PROPERTY(bool unreachable READ isUnreachable NOTIFY changed)
    Q_PROPERTY(bool savesItself READ savesItself WRITE setSavesItself NOTIFY changed)
    /// The players who have a phone.
    REMI_LIST(PlayerRow, phones)

public:
    ShareModel(Session &session, Sharing &sharing);

    Q_INVOKABLE void freeSeat(int seat);
    Q_INVOKABLE void copyUrl();
    Q_INVOKABLE void stop();

    [[nodiscard]] QString url() const { return m_sharing.url(); }
    [[nodiscard]] QStringList addresses() const;
    [[nodiscard]] int address() const { return indexOf(m_sharing.urls(), url()); }
    void setAddress(int index) { m_sharing.chooseUrl(index); }
    [[nodiscard]] bool isUnreachable() const { return url().startsWith("http://127."); }
    [[nodiscard]] bool savesItself() const { return m_sharing.shared() && m_sharing.shared()->share.savesItself; }
    void setSavesItself(bool on);

signals:
    void changed();

private:
    void present();

    Sharing &m_sharing;
    QString m_subtitle;
};

} // namespace remi
