#pragma once

#include <QDir>
#include <QQuickWindow>

namespace remi {

/// Call it before the first window. A Linux machine with no graphics device emulates OpenGL, and then repaints the
/// whole window for every change. Qt's own software renderer repaints only what changed, and is quicker there.
inline void chooseRenderer()
{
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    const bool chosenByUser =
        qEnvironmentVariableIsSet("QT_QUICK_BACKEND") || qEnvironmentVariableIsSet("QSG_RHI_BACKEND");
    // These are the graphics devices of Mesa, Nvidia, WSL, and phones that run Android's drivers.
    const QStringList devices{"dri", "nvidia*", "dxg", "mali*", "kgsl*"};
    if (!chosenByUser && QDir("/dev").entryList(devices, QDir::AllEntries | QDir::System).isEmpty())
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
#endif
}

} // namespace remi
