#include "app/service/language.h"

#include <QCoreApplication>
#include <QHash>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

namespace remi {
namespace {

QString &languageInUse()
{
    static QString language;
    return language;
}

QLocale localeFor(const QString &language)
{
    // The system's own locale is preferred, since it keeps the user's region and their way of writing dates.
    const QLocale system = QLocale::system();
    if (languageFor({system.name()}, {}) == language || (system.language() == QLocale::C && language == "en"))
        return system;
    return QLocale(language == "en" ? "en_GB" : language);
}

} // namespace

const QStringList &languages()
{
    static const QStringList codes{"en", "ro", "nb"};
    return codes;
}

QString languageFor(const QStringList &wanted, const QString &fallback)
{
    static const QHash<QString, QString> near{{"no", "nb"}, {"nn", "nb"}, {"mo", "ro"}};
    for (const QString &name : wanted) {
        const QString code = QString(name).replace('_', '-').section('-', 0, 0).toLower();
        if (languages().contains(near.value(code, code)))
            return near.value(code, code);
    }
    return fallback;
}

QString resolvedLanguage(const QString &chosen)
{
    return languageFor(QStringList(chosen) + QLocale::system().uiLanguages(), "en");
}

void useLanguage(const QString &chosen)
{
    static QPointer<QTranslator> installed;
    delete installed;
    languageInUse() = resolvedLanguage(chosen);
    QLocale::setDefault(localeFor(languageInUse()));
    // The source text is English, so the English file holds only the plural forms.
    installed = new QTranslator(QCoreApplication::instance());
    if (installed->load(":/translations/remi_" + languageInUse() + ".qm"))
        QCoreApplication::installTranslator(installed);
}

QString currentLanguage()
{
    return languageInUse();
}

} // namespace remi
