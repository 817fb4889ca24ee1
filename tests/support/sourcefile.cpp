#include "tests/support/sourcefile.h"

namespace remi::test {

QString sourceFile(const QString &path)
{
    return REMI_ROOT "/" + path;
}

} // namespace remi::test
