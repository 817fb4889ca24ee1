#include "app/platform/renderer.h"
#include "app/service/language.h"
#include "bench/measure.h"

#include <QGuiApplication>

int main(int argc, char **argv)
{
    qputenv("LANGUAGE", "en");
    const QGuiApplication application(argc, argv);
    remi::useLanguage("en");
    remi::chooseRenderer();
    const QStringList chosen = QCoreApplication::arguments().mid(1);
    const std::pair<const char *, void (*)()> benchmarks[]{
        {"startup", remi::bench::startup}, {"saving", remi::bench::saving}, {"tournament", remi::bench::tournament},
        {"cards", remi::bench::cards},     {"chart", remi::bench::chart},   {"history", remi::bench::history},
        {"phones", remi::bench::phones},   {"books", remi::bench::books},
    };
    for (const auto &[name, run] : benchmarks) {
        if (chosen.isEmpty() || chosen.contains(name))
            run();
    }
}
