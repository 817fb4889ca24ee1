#pragma once

#include "model/base/error.h"

#include <QTest>

namespace remi::test {

using SuiteFactory = QObject *(*)();
bool registerSuite(const char *file, SuiteFactory create);

/// Runs the suite that the first argument names, or all. The other arguments go to Qt Test.
int runSuites(QStringList arguments);

/// The error's code, or "ok".
template <typename T>
QString outcome(const Result<T> &result)
{
    return result ? QString("ok") : codeName(result.error().code);
}

} // namespace remi::test

/// Makes a test class run under its file's name: "chips" for chips_test.cpp.
#define REMI_SUITE(Class)                                                                                              \
    const bool registered##Class = remi::test::registerSuite(__FILE__, []() -> QObject * { return new Class; });
