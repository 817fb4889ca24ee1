#include "app/service/language.h"
#include "model/base/words.h"
#include "model/money/money.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace remi;
using namespace remi::test;

class LanguageTest : public QObject
{
    Q_OBJECT

    static QStringList marksIn(const QString &text)
    {
        static const QRegularExpression mark("%[1-9n]|†|--[a-z-]+");
        QStringList marks;
        for (const QRegularExpressionMatch &match : mark.globalMatch(text))
            marks << match.captured();
        marks.sort();
        marks.removeDuplicates();
        return marks;
    }
private slots:
    void cleanup() { useLanguage("en"); }

    void theSystemsLanguageIsTheFirstThatRemiSpeaks()
    {
        QCOMPARE(languageFor({"de-DE", "ro-MD", "en"}, "en"), "ro");
        QCOMPARE(languageFor({"nn_NO"}, "en"), "nb");
        QCOMPARE(languageFor({"", "en-US", "nb"}, "?"), "en");
        QCOMPARE(languageFor({"sv"}, "?"), "?");
    }

    void pluralsNumbersAndDatesAreLocal()
    {
        const auto sample = [] {
            return QStringList{chipsText(1), chipsText(2), chipsText(20'000), moneyText(150), QLocale().monthName(12)}
                .join('|');
        };
        useLanguage("en");
        QCOMPARE(chipsText(0) + '|' + chipsText(1) + '|' + chipsText(1001), "0 chips|1 chip|1001 chips");
        useLanguage("ro");
        QCOMPARE(sample(), "1 fisă|2 fise|20.000 de fise|1,50|decembrie");
        useLanguage("nb");
        QCOMPARE(sample(), "1 sjetong|2 sjetonger|20\u00a0000 sjetonger|1,50|desember");
    }

    void everyTranslationKeepsItsPlaceholders()
    {
        for (const QString &language : languages()) {
            QXmlStreamReader xml(contentsOf(sourceFile("translations/remi_" + language + ".ts")));
            QString source;
            int checked = 0;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.name() == u"numerusform" ||
                           (xml.name() == u"translation" && !source.contains("(s)") && !source.contains("%n"))) {
                    const QString translation = xml.readElementText();
                    QVERIFY2(marksIn(translation) == marksIn(source), qUtf8Printable(translation));
                    QVERIFY2(!translation.contains(QRegularExpression("[şţŞŢ]|\\(s\\)")), qUtf8Printable(translation));
                    ++checked;
                }
            }
            QVERIFY(!xml.hasError() && checked > (language == "en" ? 60 : 800));
        }
    }
};

REMI_SUITE(LanguageTest)
#include "language_test.moc"
