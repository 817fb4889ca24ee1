#pragma once

#include "app/viewmodels/shell/pagemodel.h"

Q_MOC_INCLUDE("app/viewmodels/files/filesmodel.h")

namespace remi {

class FilesModel;

/// Reads and writes the preferences. It holds no state of its own, so the window and the settings page can each have
/// one.
class SettingsModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has it")
    /// The value 0 follows the system. The values from 1 on are English, Romanian and Norwegian.
    Q_PROPERTY(int language READ language WRITE setLanguage NOTIFY changed)
    Q_PROPERTY(Theme theme READ theme WRITE setTheme NOTIFY changed)
    Q_PROPERTY(bool dark READ dark NOTIFY changed)
    Q_PROPERTY(int textPercent READ textPercent WRITE setTextPercent NOTIFY changed)
    Q_PROPERTY(bool keepAwake READ keepAwake WRITE setKeepAwake NOTIFY changed)
    /// Whether a wide window shows the keypad. A narrow one always does.
    Q_PROPERTY(bool keypad READ keypad WRITE setKeypad NOTIFY changed)
    /// Says how safe the scores are in a browser. It is empty where they are files.
    Q_PROPERTY(QString browserStorage READ browserStorage NOTIFY changed)
    Q_PROPERTY(QString dataPath READ dataPath CONSTANT)
    Q_PROPERTY(QString backupPath READ backupPath CONSTANT)
    Q_PROPERTY(bool canShowFolder READ canShowFolder CONSTANT)
    Q_PROPERTY(remi::FilesModel *files READ files CONSTANT)
    Q_PROPERTY(QString version READ version CONSTANT)
    Q_PROPERTY(bool hasNotices READ hasNotices CONSTANT)

public:
    /// The settings page lists the themes in this order.
    enum Theme { SystemTheme, LightTheme, DarkTheme };
    Q_ENUM(Theme)

    static constexpr const char *languagePreference = "language";

    explicit SettingsModel(Session &session);

    Q_INVOKABLE void showDataFolder() const;
    Q_INVOKABLE void showNotices() const { m_session.platform().showNotices(); }

    /// This backs up and restores. It is made at first use, since only the settings page needs it.
    [[nodiscard]] FilesModel *files();

    [[nodiscard]] int language() const;
    void setLanguage(int language);
    [[nodiscard]] Theme theme() const;
    void setTheme(Theme theme);
    [[nodiscard]] bool dark() const;
    [[nodiscard]] int textPercent() const;
    void setTextPercent(int percent) { m_session.setPreference("text-size", QString::number(percent)); }
    [[nodiscard]] bool keepAwake() const { return m_session.preference("keep-awake") != "no"; }
    void setKeepAwake(bool on) { m_session.setPreference("keep-awake", on ? "yes" : "no"); }
    [[nodiscard]] bool keypad() const;
    void setKeypad(bool on) { m_session.setPreference("keypad", on ? "yes" : "no"); }
    [[nodiscard]] QString browserStorage() const;
    [[nodiscard]] bool hasNotices() const { return m_session.platform().hasNotices(); }
    [[nodiscard]] QString dataPath() const { return m_session.path(); }
    [[nodiscard]] QString backupPath() const;
    [[nodiscard]] bool canShowFolder() const { return m_session.platform().canShowFolders(); }
    [[nodiscard]] static QString version() { return REMI_VERSION; }

signals:
    void changed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    FilesModel *m_files = nullptr;
};

} // namespace remi
