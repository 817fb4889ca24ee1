#include "model/sharing/sent.h"
#include "tests/support/suite.h"
#include "tests/support/table.h"

using namespace remi;
using namespace remi::test;

class SentTest : public QObject
{
    Q_OBJECT

    static Entry hand(SeatId seat, int points) { return {.seat = seat, .hand = points}; }

    static Draft typed(Draft draft, const QString &keys)
    {
        for (const QChar key : keys)
            draft = withKey(draft, key);
        return draft;
    }

    const Draft m_blank = blankDraft(preset("remi7"), 1, {0, 1, 2}, false);
private slots:
    void whatIsSentFillsItsRowAndFollowsThePhone()
    {
        Draft draft = withSent(m_blank, {hand(1, 35)});
        QCOMPARE(draft.rows[1].text(Field::Hand), "35");
        QVERIFY(!hasNumbers(draft) && !hasHostsWork(draft));
        draft = withSent(draft, {hand(1, 45)});
        QCOMPARE(draft.rows[1].text(Field::Hand), "45");
        QCOMPARE(withSent(draft, {}).rows, m_blank.rows);
    }

    void whatTheHostTypedStands()
    {
        const Draft draft = withSent(typed(m_blank, "4"), {hand(0, 35)});
        QCOMPARE(draft.rows[0].text(Field::Hand), "4");
        QCOMPARE(Scorer()(sentEntryOf(draft, draft.rows[0]).value()), 35);
        QVERIFY(hasNumbers(draft) && hasHostsWork(draft));
        QCOMPARE(withSent(draft, {}).rows[0].text(Field::Hand), "4");
        QVERIFY(withSent(withSatOut(m_blank, 0, true), {hand(0, 35)}).rows[0].satOut);
    }

    void aKeyOnItsWayLandsWhereItWasMeantTo()
    {
        const Draft draft = typed(withSent(m_blank, {hand(0, 35)}), "45");
        QCOMPARE(draft.rows[0].text(Field::Hand), "45");
        QCOMPARE(draft.rows[1].text(Field::Hand), "");
    }

    void aPhoneCompletesTheRowOfWhoeverWentOut()
    {
        const Draft draft = withWentOut(blankDraft(preset("remi500"), 1, {0, 1}, false), 0);
        QCOMPARE(Scorer()(inputOf(withSent(draft, {{0, 80, 0}})).entries.at(0)), 80);
    }

    void aReadingThatTheCardsDoNotHaveIsNotTaken()
    {
        const auto melded = [](const QString &cards) {
            return typedDraft(preset("remi500"), 1, 0, {.fields = {{{.cards = cards}}}})
                .value()
                .rows[0]
                .text(Field::Melded);
        };
        QCOMPARE(melded("Q K X =31"), "31");
        QCOMPARE(melded("Q K X =2000000000"), "");
        QCOMPARE(outcome(typedDraft(preset("remi7"), 1, 0, {.fields = {{{}, {.cards = "Q Z"}}}})), "bad-card");
        QCOMPARE(outcome(typedDraft(preset("remi7"), 1, 0, {.fields = {{{}, {.cards = QString("X ").repeated(61)}}}})),
                 "too-many-cards");
    }
};

REMI_SUITE(SentTest)
#include "sent_test.moc"
