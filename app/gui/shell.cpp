#include "app/gui/shell.h"

#include "app/gui/iconprovider.h"
#include "app/gui/qrprovider.h"
#include "app/viewmodels/files/filedialogmodel.h"
#include "model/base/words.h"

#ifdef REMI_SHARING
#include "app/live/host.h"
#endif

#include <QGuiApplication>
#include <QQmlComponent>
#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(RemiPlugin)
Q_IMPORT_QML_PLUGIN(Remi_ViewModelsPlugin)

namespace remi {

Shell::Shell(const QString &databasePath, QSize size, const QString &language, Platform *platform)
    : m_system(makePlatform(databasePath, std::bind_front(&Shell::showFileDialog, this))),
      m_application(databasePath, platform ? *platform : *m_system)
{
    QObject::connect(&m_engine, &QQmlEngine::warnings, &m_engine, [this](const QList<QQmlError> &warnings) {
        for (const QQmlError &warning : warnings)
            m_qmlWarnings << warning.toString();
    });
    QObject::connect(&m_application, &Application::languageChanged, &m_engine, &QQmlEngine::retranslate);
    // A phone may end a paused app with no further warning.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_application, &Application::suspend);
    if (!language.isEmpty())
        m_application.session()->overrulePreference(SettingsModel::languagePreference, language);
#ifdef REMI_SHARING
    m_application.session()->startPhoneHost = live::startUsualHost;
#endif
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

void Shell::showFileDialog(const FileQuestion &question, const Answer<QString> &answer)
{
    const bool needsMending = QT_VERSION < QT_VERSION_CHECK(6, 8, 0) && !question.nameToSave.isEmpty();
    QQmlComponent component(&m_engine, QUrl(needsMending ? "qrc:/qt/qml/Remi/compat/MendedSaveDialog.qml"
                                                         : "qrc:/qt/qml/Remi/files/SystemFileDialog.qml"));
    auto model = std::make_unique<FileDialogModel>(question, answer);
    QObject *dialog = component.createWithInitialProperties(
        {{"model", QVariant::fromValue(model.get())}, {"parentWindow", QVariant::fromValue(window())}});
    if (!dialog)
        return answer(fail(ErrorCode::FileError,
                           Tr::tr("The file dialog cannot be shown. %1").arg(component.errorString().trimmed())));
    dialog->setParent(window());
    QObject::connect(model.get(), &FileDialogModel::finished, dialog, &QObject::deleteLater);
    model.release()->setParent(dialog);
}

} // namespace remi
