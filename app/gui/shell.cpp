#include "app/gui/shell.h"

#include "app/gui/iconprovider.h"
#include "app/gui/qrprovider.h"

#include <QGuiApplication>
#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(RemiPlugin)
Q_IMPORT_QML_PLUGIN(Remi_ViewModelsPlugin)

namespace remi {

Shell::Shell(const QString &databasePath, QSize size, const QString &language) : m_application(databasePath)
{
    QObject::connect(&m_engine, &QQmlEngine::warnings, &m_engine, [this](const QList<QQmlError> &warnings) {
        for (const QQmlError &warning : warnings)
            m_qmlWarnings << warning.toString();
    });
    // Queued, so that the first frame does not wait for the system's answer.
    QObject::connect(
        &m_application, &Application::screenNeedChanged, &m_screenKeeper,
        [this] { m_screenKeeper.setAwake(m_application.keepsScreenAwake()); }, Qt::QueuedConnection);
    QObject::connect(&m_application, &Application::languageChanged, &m_engine, &QQmlEngine::retranslate);
    // A phone may end a paused app with no further warning.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_application, &Application::suspend);
    if (!language.isEmpty())
        m_application.session()->overrulePreference(SettingsModel::languagePreference, language);
    m_application.start();

    QVariantMap properties{{"app", QVariant::fromValue(&m_application)}};
    if (size.isValid())
        properties.insert({{"width", size.width()}, {"height", size.height()}});
    m_engine.addImportPath("qrc:/qt/qml");
    m_engine.addImageProvider("icon", new IconProvider);
    m_engine.addImageProvider("qr", new QrProvider);
    m_engine.setInitialProperties(properties);
    m_engine.load(QUrl("qrc:/qt/qml/Remi/Main.qml"));
    if (window())
        window()->show();
}

QQuickWindow *Shell::window() const
{
    return qobject_cast<QQuickWindow *>(m_engine.rootObjects().value(0));
}

} // namespace remi
