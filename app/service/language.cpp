#include "app/service/language.h"

#include <QCoreApplication>
#include <QTranslator>

namespace remi {
namespace {

/// The source text is English, but for its plurals: this turns "%n round(s)" into "round" or "rounds".
class EnglishPlurals : public QTranslator
{
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char * /*context*/, const char *source, const char * /*disambiguation*/,
                      int count) const override
    {
        return count < 0 ? QString() : QString::fromUtf8(source).replace("(s)", count == 1 ? "" : "s");
    }
};

} // namespace

void useLanguage(const QString & /*language*/)
{
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
}

} // namespace remi
