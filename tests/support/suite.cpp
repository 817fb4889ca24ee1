#include "tests/support/suite.h"

#include "app/service/language.h"

#include <QFileInfo>

namespace remi::test {
namespace {

std::map<QString, SuiteFactory> &suites()
{
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(const char *file, SuiteFactory create)
{
    return suites().emplace(QFileInfo(file).baseName().remove("_test"), create).second;
}

int runSuites(QStringList arguments)
{
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=500 max_success=200");
    useLanguage("en");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));

    const QString chosen = suites().contains(arguments.value(1)) ? arguments.takeAt(1) : QString();
    int failures = 0;
    for (const auto &[name, create] : suites()) {
        if (chosen.isEmpty() || name == chosen)
            failures += QTest::qExec(std::unique_ptr<QObject>(create()).get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace remi::test
