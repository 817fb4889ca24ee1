#pragma once

#include <QDir>
#include <QTemporaryDir>

#include <functional>
#include <vector>

class QQuickWindow;

namespace remi::bench {

constexpr double frameMs = 1000.0 / 60;

using Samples = std::vector<double>;

[[nodiscard]] double median(Samples samples);
[[nodiscard]] double milliseconds(const std::function<void()> &work);

struct ProgramCost {
    double milliseconds = 0;
    double peakMegabytes = 0;
};

/// Runs a program that stands beside this one, and times it from its start to its first output.
[[nodiscard]] ProgramCost runProgram(const QString &name, const QStringList &arguments);

/// Prints `measured` as a multiple of `yardstick`, and whether that is within `goal`.
void printRatio(const QString &what, double measured, double yardstick, const QString &unit, double goal);

/// In the build folder, since /tmp may be in memory, where a commit costs nothing.
[[nodiscard]] QTemporaryDir scratchFolder();

void waitForFrame(QQuickWindow *window);

void startup();
void books();
void cards();
void chart();
void history();
void phones();
void saving();
void tournament();

} // namespace remi::bench
