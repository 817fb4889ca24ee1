#include "model/entry/machine.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace remi;
using namespace remi::test;

namespace {

/// An entry panel with no window. It saves into a game that is held in memory.
struct Panel {
    Sitting table;
    std::vector<Entry> sent;
    EntryState entry;
    QString said;

    [[nodiscard]] EntryContext context() const { return {table.game, table.state, sent}; }

    Effect take(const EntryStep &step)
    {
        entry = step.state;
        said = step.error ? step.error->message : step.notice;
        if (step.effect != Effect::Save)
            return step.effect;
        const auto save = entry.correcting() ? withCorrection : withRound;
        if (table.apply(save(table.game, table.state, inputOf(*entry.draft))) == "ok")
            entry = afterGameChange(withoutDraft(entry, context()), context()).state;
        return step.effect;
    }

    Effect press(const KeyPress &key) { return take(pressed(entry, context(), key)); }

    /// '>' is Enter, '<' is Erase, and '#' switches between digits and cards.
    Panel &type(const QString &keys)
    {
        for (const QChar key : keys) {
            const auto special = std::array{EntryKey::Character, EntryKey::Enter, EntryKey::Erase, EntryKey::SwitchPad};
            press({special.at(QStringView(u"><#").indexOf(key) + 1), key});
        }
        return *this;
    }

    [[nodiscard]] QString field() const
    {
        return entry.draft->rows.at(entry.draft->cursor.row).text(entry.draft->cursor.field);
    }
};

KeyPress randomKey()
{
    const QString characters = "0123456789+- .kqax";
    // Most keys are characters or Enter, so that rounds get finished.
    const int kind = std::array{+EntryKey::Character, +EntryKey::Enter, pick(0, EntryKey::Pause)}.at(pick(0, 2));
    return {static_cast<EntryKey::Kind>(kind), characters.at(pick(0, countOf(characters) - 1)), pick(-1, 4),
            pick(0, 2)};
}

} // namespace

class MachineTest : public QObject
{
    Q_OBJECT

private slots:
    void aDigitSaysWhoWentOutAndEnterSaves()
    {
        Panel panel{{"remi7", "Ana Bo Cy"}};
        QCOMPARE(panel.press({EntryKey::Enter}), Effect::Ignored);
        QCOMPARE(panel.press({EntryKey::Character, "4"}), Effect::Ignored);
        QVERIFY(!panel.entry.draft);
        panel.type("230+5>60");
        QCOMPARE(panel.press({EntryKey::Enter}), Effect::Save);
        QCOMPARE(panel.table.each(&Standing::total), "35 0 60");
        QVERIFY(panel.entry == EntryState());
    }

    void withoutCardsTheFirstKeyIsPartOfTheScore()
    {
        Panel panel{{"points-high", "Ana Bo"}};
        QCOMPARE(panel.type("-20>7>").table.each(&Standing::total), "-20 7");
    }

    void aDoubtWaitsForAPauseAndIsSeenBeforeTheSave()
    {
        Panel panel{{"remi7", "Ana Bo"}};
        QVERIFY(panel.type("1999").entry.doubts.empty());
        QCOMPARE(pressed(panel.entry, panel.context(), {EntryKey::Pause}).state.doubts.size(), 1);
        QCOMPARE(panel.press({EntryKey::Enter}), Effect::Keep);
        QCOMPARE(panel.press({EntryKey::Enter}), Effect::Save);
    }

    void closingParksNumbersAndDropsAnEmptyRound()
    {
        Panel panel{{"remi7", "Ana Bo"}};
        QCOMPARE(panel.type("1").press({EntryKey::Close}), Effect::Drop);
        QCOMPARE(panel.type("125").press({EntryKey::Close}), Effect::Keep);
        QCOMPARE(panel.press({EntryKey::Character, "7"}), Effect::Ignored);
        QCOMPARE(panel.press({EntryKey::Undo}), Effect::Refuse);
        QCOMPARE(panel.said, "Round 1 is half typed. First save it, or close it and clear it.");
        QCOMPARE(panel.type(">").field(), "25");
    }

    void undoTakesBackKeysAndThenLeavesItToTheGame()
    {
        Panel panel{{"points-high", "Ana Bo"}};
        QCOMPARE(panel.type("25").press({EntryKey::Undo}), Effect::Keep);
        QCOMPARE(panel.field(), "2");
        QCOMPARE(panel.press({EntryKey::Undo}), Effect::Drop);
        QCOMPARE(panel.press({EntryKey::Undo}), Effect::Ignored);
    }

    void aHalfTypedRoundOutlastsACorrection()
    {
        Panel panel{{"remi7", "Ana Bo"}};
        panel.type("130>145").press({.kind = EntryKey::Correct, .row = 1, .number = 1});
        QCOMPARE(panel.type("35>").table.each(&Standing::total), "0 35");
        QVERIFY(!panel.entry.open);
        QCOMPARE(panel.field(), "45");
    }

    void cardsComeBackWithTheirFieldAndADigitTypesOverThem()
    {
        Panel panel{{"remi500", "Ana Bo"}};
        QCOMPARE(panel.type("1#777 89t").field(), "48");
        panel.type("#>").press({EntryKey::Select, {}, 0, static_cast<int>(Field::Melded)});
        QCOMPARE(panel.entry.pad, Pad::CardsOffered);
        QCOMPARE(panel.type("5").field(), "5");
        QCOMPARE(panel.entry.pad, Pad::Digits);
    }

    void cardKeysFollowTheTableOfCases()
    {
        const QByteArray table = contentsOf(sourceFile("tests/fixtures/cardkeys.json"));
        const QJsonArray cases = QJsonDocument::fromJson(table).array();
        QVERIFY(!cases.isEmpty());
        for (const QJsonValue known : cases) {
            Panel panel{{known["field"] == "melded" ? "remi500" : "remi7", "Ana Bo"}};
            panel.type("1#" + known["keys"].toString().replace('\b', '<'));
            QCOMPARE(tappedText(tappedAtCursor(*panel.entry.draft, panel.table.game.rules)), known["cards"].toString());
            QCOMPARE(panel.said, known["refused"].isString() ? deadKeyText(known["refused"].toString()) : QString());
        }
    }

    void noCardsMovesOnAndAQuestionHoldsUpNext()
    {
        Panel panel{{"remi500", "Ana Bo"}};
        QCOMPARE(panel.type("2#").press({EntryKey::NoCards}), Effect::Keep);
        QVERIFY(panel.entry.draft->cursor == (Cursor{0, Field::Hand}));
        panel.type("k>qkx>");
        QCOMPARE(panel.said, "First say what the melded cards counted as.");
        panel.press({.kind = EntryKey::Answer, .number = 1});
        QCOMPARE(panel.type(">").table.each(&Standing::total), "-10 31");
    }

    void aHalfTypedRoundFollowsAChangeOfRules()
    {
        Panel panel{{"points-low", "Ana Bo"}};
        panel.type("0>35");
        panel.table.apply(withChange(panel.table.game, panel.table.state, {.rules = preset("remi7")}));
        panel.take(afterGameChange(panel.entry, panel.context()));
        panel.type(">");
        QCOMPARE(panel.table.game.rounds.at(0).tables[0].entries[1].hand, 35);
    }

    void aBadBonusOrRateIsRefused()
    {
        Panel panel{{"remi500", "Ana Bo"}};
        const EntryState before = panel.type("1").entry;
        QCOMPARE(panel.press({EntryKey::Adjust, "2.5", 0}), Effect::Refuse);
        QCOMPARE(panel.said, "“2.5” is not a whole number.");
        QCOMPARE(panel.press({.kind = EntryKey::Rate, .number = 0}), Effect::Refuse);
        QVERIFY(panel.entry == before);
    }

    void aRoundSavedElsewhereBecomesACorrectionAndAnUndoneOneReopens()
    {
        Panel panel{{"remi7", "Ana Bo"}};
        const Game unplayed = panel.type("125").table.game;
        const std::vector<Round> rounds = panel.table.play("Ana=0 Bo=30").game.rounds;
        panel.take(afterGameChange(panel.entry, panel.context()));
        QVERIFY(panel.entry.correcting());
        QCOMPARE(panel.field(), "25");

        panel.press({EntryKey::Discard});
        panel.table.apply(unplayed);
        panel.take(afterUndo(panel.entry, panel.context(), rounds));
        QCOMPARE(panel.field(), "30");
        QCOMPARE(panel.press({EntryKey::Redo}), Effect::Ignored);
    }

    void theFirstEntryFromAPhoneOpensThePanel()
    {
        Panel panel{{"remi7", "Ana Bo"}, {{.seat = 0, .hand = 40}}};
        panel.take(afterSending(panel.entry, panel.context(), {}));
        QCOMPARE(panel.type("0>").table.each(&Standing::total), "40 0");
    }

    void noRunOfKeysLosesNumbersOrSavesWhatWasNotSeen()
    {
        QVERIFY(rc::check([] {
            Panel panel{Sitting(randomSetup())};
            for (int count = 0; count < 80; ++count) {
                const EntryState before = panel.entry;
                const KeyPress key = randomKey();
                const EntryStep step = pressed(before, panel.context(), key);
                const EntryState &after = step.state;
                RC_ASSERT(after.draft.has_value() || !after.open);
                RC_ASSERT(!after.setAside || after.correcting());
                if (!isTaken(step.effect))
                    RC_ASSERT(after.draft == before.draft);
                if (step.effect == Effect::Refuse)
                    RC_ASSERT(step.error.has_value() || !step.notice.isEmpty());
                if (step.effect == Effect::Save) {
                    RC_ASSERT(inputOf(*after.draft).entries.size() == after.draft->rows.size());
                    RC_ASSERT(before.doubts == doubtsAbout(after, panel.context()));
                }
                const bool hadNumbers = before.draft && !before.correcting() && hasNumbers(*before.draft);
                if (hadNumbers && key.kind != EntryKey::Discard && key.kind != EntryKey::Undo)
                    RC_ASSERT((after.correcting() ? after.setAside : after.draft).has_value());
                if (key.kind != EntryKey::Undo && before.open && after.earlier.size() > before.earlier.size()) {
                    const EntryStep undone = pressed(after, panel.context(), {EntryKey::Undo});
                    RC_ASSERT((undone.effect == Effect::Drop ? !hadNumbers : undone.state.draft == before.draft));
                }
                // Only the draft is stored, so it must be enough to go on from after a restart.
                if (after.draft && !after.correcting())
                    RC_ASSERT(turnedTo(after.table, panel.context(), {}, after.draft).draft == after.draft);
                panel.take(step);
            }
        }));
    }
};

REMI_SUITE(MachineTest)
#include "machine_test.moc"
