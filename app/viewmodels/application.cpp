#include "app/viewmodels/application.h"

#include "app/viewmodels/gamemodel.h"
#include "app/viewmodels/homemodel.h"

namespace remi {
namespace {

const QString openGamePreference = "open-game";

} // namespace

Application::Application(const QString &databasePath) : m_session(databasePath)
{
    connect(&m_session, &Session::openRequested, this, &Application::open);
    connect(&m_session, &Session::backRequested, this, &Application::back);
    connect(&m_session, &Session::dataChanged, this, [this] {
        if (current())
            current()->refresh();
    });
    connect(&m_session, &Session::preferencesChanged, this, &Application::screenNeedChanged);
    connect(this, &Application::currentChanged, this, &Application::screenNeedChanged);
}

Application::~Application()
{
    suspend();
    // The pages use the session, so they go before it does.
    qDeleteAll(findChildren<PageModel *>(Qt::FindDirectChildrenOnly));
}

void Application::start()
{
    if (const auto opened = m_session.open(); !opened) {
        m_fault = opened.error().message;
        emit currentChanged();
        return;
    }
    m_fault.clear();
    push(new HomeModel(m_session));
    auto last = viewGame(m_session.store(), m_session.preference(openGamePreference).toLongLong());
    if (last && !last->game.inBin)
        push(pageForGame(m_session, std::move(*last)));
    showTop();
}

void Application::suspend()
{
    if (current())
        current()->suspend();
}

bool Application::keepsScreenAwake() const
{
    return m_settings.keepAwake() && std::ranges::any_of(m_pages, &PageModel::keepsScreenAwake);
}

void Application::push(PageModel *page)
{
    page->setParent(this);
    connect(page, &PageModel::screenNeedChanged, this, &Application::screenNeedChanged);
    m_pages << page;
}

void Application::open(PageModel *page, bool replacing)
{
    suspend();
    if (replacing)
        m_pages.takeLast()->deleteLater();
    push(page);
    m_session.dismissNotice();
    showTop();
}

void Application::back()
{
    if (m_pages.size() < 2)
        return;
    suspend();
    m_pages.takeLast()->deleteLater();
    m_session.dismissNotice();
    showTop();
}

void Application::showTop()
{
    current()->refresh();
    QString game;
    for (const PageModel *page : std::as_const(m_pages))
        game = page->gameToReopen() ? QString::number(*page->gameToReopen()) : game;
    m_session.setPreference(openGamePreference, game);
    emit currentChanged();
}

} // namespace remi
