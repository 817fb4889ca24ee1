#include "bench/measure.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList chosen = QCoreApplication::arguments().mid(1);
    const std::pair<const char *, void (*)()> benchmarks[]{
        {"startup", remi::bench::startup},
        {"saving", remi::bench::saving},
    };
    for (const auto &[name, run] : benchmarks) {
        if (chosen.isEmpty() || chosen.contains(name))
            run();
    }
}
