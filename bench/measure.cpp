#include "bench/measure.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QQuickWindow>
#include <QTemporaryFile>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace remi::bench {

double median(Samples samples)
{
    std::ranges::sort(samples);
    return samples.at(samples.size() / 2);
}

double milliseconds(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

ProgramCost runProgram(const QString &name, const QStringList &arguments)
{
    // GNU time reports the peak memory. A direct child of this process would inherit its peak.
    QTemporaryFile report;
    if (!report.open())
        qFatal("No temporary file");
    QByteArrayList words{"/usr/bin/time", "-f%M", "-o", report.fileName().toUtf8(),
                         (QCoreApplication::applicationDirPath() + '/' + name).toUtf8()};
    for (const QString &argument : arguments)
        words << argument.toUtf8();
    std::vector<char *> argv;
    for (QByteArray &word : words)
        argv.push_back(word.data());
    argv.push_back(nullptr);

    int output[2];
    if (pipe(output) != 0)
        qFatal("No pipe");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
    pid_t child = 0;
    const double time = milliseconds([&] {
        const bool started = posix_spawn(&child, argv[0], &actions, nullptr, argv.data(), environ) == 0;
        close(output[1]);
        if (char first = 0; !started || read(output[0], &first, 1) != 1)
            qFatal("%s printed nothing", qPrintable(name));
    });
    int status = -1;
    waitpid(child, &status, 0);
    close(output[0]);
    posix_spawn_file_actions_destroy(&actions);
    if (status != 0)
        qFatal("%s failed", qPrintable(name));
    return {time, report.readAll().trimmed().toDouble() / 1024};
}

void printRatio(const QString &what, double measured, double yardstick, const QString &unit, double goal)
{
    const double ratio = measured / yardstick;
    printf("%-52s %5.2fx  goal %4.1fx %-6s  (%.2f against %.2f %s)\n", qPrintable(what), ratio, goal,
           ratio <= goal ? "met" : "MISSED", measured, yardstick, qPrintable(unit));
    fflush(stdout);
}

QTemporaryDir scratchFolder()
{
    return QTemporaryDir(QCoreApplication::applicationDirPath() + "/../bench-XXXXXX");
}

void waitForFrame(QQuickWindow *window)
{
    QEventLoop loop;
    QObject::connect(window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit);
    window->update();
    loop.exec();
}

} // namespace remi::bench
