#include "app/viewmodels/settings/settingsmodel.h"

#include "app/service/backups.h"
#include "app/service/language.h"
#include "app/viewmodels/files/filesmodel.h"

#include <QGuiApplication>
#include <QInputDevice>
#include <QPalette>

namespace remi {
namespace {

const QStringList themeNames{"system", "light", "dark"};

} // namespace

SettingsModel::SettingsModel(Session &session) : PageModel(Page::Settings, session)
{
    connect(&session, &Session::preferencesChanged, this, &SettingsModel::changed);
    QCoreApplication::instance()->installEventFilter(this);
}

FilesModel *SettingsModel::files()
{
    if (!m_files) {
        m_files = new FilesModel(m_session, this);
        m_files->refresh();
    }
    return m_files;
}

void SettingsModel::showDataFolder() const
{
    m_session.platform().showFolderOf(dataPath());
}

QString SettingsModel::browserStorage() const
{
    switch (m_session.platform().storage()) {
    case Storage::KeptByBrowser:
        return Tr::tr(
            "Your scores are in this browser, which has promised to keep them. Clearing its data deletes them.");
    case Storage::MayBeEvicted:
        return Tr::tr(
            "Your scores are in this browser, which has not promised to keep them. In a private window they are gone when it closes. Add Remi to the home screen, and back up now and then.");
    case Storage::Files:
        break;
    }
    return {};
}

QString SettingsModel::backupPath() const
{
    return backupFolder(dataPath());
}

int SettingsModel::language() const
{
    return indexOf(languages(), m_session.preference(languagePreference)) + 1;
}

void SettingsModel::setLanguage(int language)
{
    m_session.setPreference(languagePreference, languages().value(language - 1));
}

SettingsModel::Theme SettingsModel::theme() const
{
    return static_cast<Theme>(std::max(0, indexOf(themeNames, m_session.preference("theme"))));
}

void SettingsModel::setTheme(Theme theme)
{
    m_session.setPreference("theme", themeNames.value(theme));
}

bool SettingsModel::dark() const
{
    // Qt 6.4 cannot tell the system's colour scheme but by its palette.
    return theme() == SystemTheme ? QGuiApplication::palette().window().color().lightness() < 128
                                  : theme() == DarkTheme;
}

int SettingsModel::textPercent() const
{
    return std::clamp(m_session.preference("text-size").toInt(), 100, 200);
}

bool SettingsModel::keypad() const
{
    if (const QString chosen = m_session.preference("keypad"); !chosen.isEmpty())
        return chosen == "yes";
    const auto devices = QInputDevice::devices();
    return findBy(devices, QInputDevice::DeviceType::TouchScreen, &QInputDevice::type) != nullptr;
}

bool SettingsModel::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::ApplicationPaletteChange && watched == QCoreApplication::instance())
        emit changed();
    return false;
}

} // namespace remi
