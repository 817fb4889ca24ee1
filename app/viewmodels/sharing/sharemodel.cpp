#include "app/viewmodels/sharing/sharemodel.h"

#include "app/display/gametext.h"
#include "model/base/words.h"

#include <QClipboard>
#include <QGuiApplication>

namespace remi {

ShareModel::ShareModel(Session &session, Sharing &sharing) : PageModel(Page::Share, session), m_sharing(sharing)
{
    connect(&sharing, &Sharing::changed, this, &ShareModel::present);
    sharing.refresh();
}

void ShareModel::present()
{
    QList<PlayerRow> phones;
    if (const SharedGame *shared = m_sharing.shared()) {
        const Game &game = shared->view.game;
        m_subtitle = titleText(game, shared->view.state);
        for (const SeatId seat : seatOrder(game)) {
            if (shared->hasPhone(seat))
                phones << playerRow(game, seat);
        }
    }
    m_phones->assign(phones);
    emit changed();
}

void ShareModel::freeSeat(int seat)
{
    if (m_sharing.shared() && m_session.accept(remi::freeSeat(m_session.store(), *m_sharing.shared(), seat)))
        m_sharing.refresh();
}

void ShareModel::copyUrl()
{
    QGuiApplication::clipboard()->setText(url());
    m_session.showNotice(Tr::tr("The address is copied."));
}

void ShareModel::stop()
{
    m_sharing.stop();
    back();
}

QStringList ShareModel::addresses() const
{
    QStringList hosts;
    for (const QString &url : m_sharing.urls())
        hosts << QUrl(url).host();
    return hosts.size() > 1 ? hosts : QStringList();
}

void ShareModel::setSavesItself(bool on)
{
    if (!m_sharing.shared())
        return;
    Share share = m_sharing.shared()->share;
    share.savesItself = on;
    if (m_session.accept(changeShare(m_session.store(), share)))
        m_sharing.refresh();
}

} // namespace remi
