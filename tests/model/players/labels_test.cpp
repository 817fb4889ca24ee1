#include "model/players/labels.h"
#include "model/players/names.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

class LabelsTest : public QObject
{
    Q_OBJECT

    static std::vector<Player> tableOf(const QStringList &names)
    {
        std::vector<Player> players;
        for (const QString &name : names)
            players.push_back({.name = name});
        return players;
    }

private slots:
    void twoLettersAppearWhenOneWouldNotDo()
    {
        QCOMPARE(discLetters(tableOf({"Ingrid", "lars"})).join(' '), "I L");
        QCOMPARE(discLetters(tableOf({"Ingrid", "Kristofer", "Kristine", "Ola Berg"})).join(' '), "In Ko Ki OB");
    }

    void aPlayersOwnShortNameComesFirst()
    {
        std::vector<Player> players = tableOf({"Bestemor", "Kristine Andersen", "Kristine Berg", "Bartholomew"});
        players[0].shortName = "Besta";
        QCOMPARE(shortNames(players).join('|'), "Besta|Andersen|Berg|Barthol…");
    }

    void aLongNameIsKnownByItsStart()
    {
        QCOMPARE(shortNames(tableOf({"Alexandrina Popescu", "Ingrid Johansen"})).join('|'), "Alexand…|Ingrid");
    }

    void noTwoPlayersLookAlike()
    {
        QVERIFY(rc::check([] {
            std::vector<Player> players;
            for (int count = pick(2, maxTableSize); count > 0; --count) {
                QString name = "A";
                for (int length = pick(0, 1) * 8 + pick(0, 4); length > 0; --length)
                    name += QStringList{"a", "a", "A", "å", " ", "2", "😀"}.at(pick(0, 6));
                const auto sameName = [&](const Player &other) { return nameKey(other.name) == nameKey(name); };
                if (std::ranges::none_of(players, sameName))
                    players.push_back({.name = name.trimmed(), .shortName = pick(0, 4) == 0 ? "Aa" : ""});
            }
            for (QStringList labels : {shortNames(players), discLetters(players)}) {
                std::ranges::transform(labels, labels.begin(), nameKey);
                RC_ASSERT(labels.removeDuplicates() == 0);
            }
        }));
    }
};

REMI_SUITE(LabelsTest)
#include "labels_test.moc"
