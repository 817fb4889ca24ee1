#include "model/book/repeats.h"

#include "model/base/words.h"
#include "model/book/gamemerge.h"
#include "model/book/wording.h"
#include "model/game/evaluate.h"

namespace remi {
namespace {

constexpr int repeatDays = 3;
const QString droppedMark = "one";
const QString keptMark = "two";

QString keptBeside(const BookGame &other)
{
    return keptMark + ':' + other.game.uuid.left(8);
}

Question repeatQuestion(const QString &title, const QString &about, Question::Option one, Question::Option two)
{
    one.value = Tr::tr("Just one");
    two.value = Tr::tr("Both");
    return {title, about, {std::move(one), std::move(two)}};
}

Record mergePayment(const QString &uuid, const Record &mine, const Record &theirs, const Records &players, Asker &asker)
{
    MergedRecord merged = mergeRecords(mine, theirs, alikeAmong(players));
    const auto overrules = [](const Record &dropper, const Record &keeper) {
        return paymentOf(dropper).takenBack && !paymentOf(keeper).takenBack && dropper.idOf(droppedMark) != 0 &&
               hasUnheardAnswer(keeper, dropper) && !keeper.history.seen.contains(dropper.idOf(takenBackPart));
    };
    if (overrules(mine, theirs) || overrules(theirs, mine))
        merged.conflicts << takenBackPart;
    if (merged.conflicts.isEmpty())
        return merged.record;
    const auto optionFor = [&](const Record &record) {
        const PaymentCard payment = paymentOf(record);
        return Question::Option{payment.takenBack ? Tr::tr("Taken back") : paidText(payment, players)};
    };
    const Prefer side = asker.whichStands(uuid, [&] {
        return Question{whichIsRight(Tr::tr("A payment")),
                        dateText(paymentOf(mine).date) + ". " + changedOnBothText(),
                        {optionFor(mine), optionFor(theirs)}};
    });
    merged.record.adopt(side == Prefer::Mine ? mine : theirs, merged.conflicts, asker.change());
    return merged.record;
}

Question paymentRepeatQuestion(const PaymentCard &mine, const PaymentCard &theirs, const Records &players)
{
    PaymentCard both = mine;
    both.money *= 2;
    const QString days =
        mine.date == theirs.date ? dateText(mine.date) : listed({dateText(mine.date), dateText(theirs.date)});
    return repeatQuestion(Tr::tr("One payment, or two?"),
                          paidText(mine, players) + ", " + days + ". " + Tr::tr("Both devices have noted that."),
                          {.money = paidText(mine, players)}, {.money = paidText(both, players)});
}

} // namespace

QString likenessKey(const BookGame &game, const Records &players)
{
    const GameState state = evaluate(game.game);
    if (game.game.inBin || !state.finished() || !hasScores(game.game, state))
        return {};
    QStringList totals;
    for (SeatId seat = 0; seat < countOf(game.cast); ++seat) {
        if (state.standings[seat].hasPlayed)
            totals << survivorIn(players, game.cast[seat]) + ' ' + QString::number(state.standings[seat].total);
    }
    totals.sort();
    return game.game.date.toString(Qt::ISODate) + totals.join(' ');
}

Repeats settleRepeat(BookGame &mine, BookGame &theirs, const Records &players, Asker &asker)
{
    if (mine.history.stamps.contains(keptBeside(theirs)) || theirs.history.stamps.contains(keptBeside(mine)))
        return Repeats::Both;
    const auto rank = [](const Game &game) {
        const Settings &settings = game.settings;
        return std::tuple(!(settings.chipValue && settings.hasChips()), settings.isFromPaper(), game.uuid);
    };
    const bool mineStays = rank(mine.game) < rank(theirs.game);
    BookGame &stays = mineStays ? mine : theirs;
    BookGame &goes = mineStays ? theirs : mine;
    const bool inMoney = mine.game.settings.inMoney || theirs.game.settings.inMoney;
    const Repeats answer = asker.oneOrTwo(theirs.game.uuid + " repeat", [&] {
        Game game = withNames(stays, players);
        game.settings.inMoney = inMoney;
        return repeatQuestion(
            Tr::tr("One game, or two?"),
            whichGameText(game) + ". " +
                Tr::tr("Both devices have a game with these totals: %1.").arg(totalsText(game, evaluate(game))),
            optionOf({}, game), {.result = Tr::tr("Both count")});
    });
    if (answer == Repeats::Both) {
        mine = changedInto(mine, mine, asker.change(), {keptBeside(theirs)});
        theirs = changedInto(theirs, theirs, asker.change(), {keptBeside(mine)});
        return answer;
    }
    stays.game.settings.inMoney = goes.game.settings.inMoney = inMoney;
    stays = changedInto(stays, stays, asker.change(), {keptMark});
    BookGame binned = goes;
    binned.game.inBin = true;
    goes = changedInto(goes, binned, asker.change());
    return answer;
}

bool hasUnheardAnswer(const Record &record, const Record &other)
{
    return std::ranges::any_of(record.history.stamps, [&](const auto &stamp) {
        return stamp.first.startsWith(keptMark) && !other.history.seen.contains(stamp.second);
    });
}

Records mergePayments(const Records &mine, const Records &theirs, const Records &players, Asker &asker,
                      QSet<QString> &repeats)
{
    const auto likeness = [&](const PaymentCard &payment) {
        return std::tuple(survivorIn(players, payment.from), survivorIn(players, payment.to), payment.money);
    };
    std::map<decltype(likeness({})), std::multimap<QDate, QString>> onlyMine;
    for (const auto &[uuid, record] : mine) {
        if (const PaymentCard payment = paymentOf(record); !theirs.contains(uuid) && stands(payment, players))
            onlyMine[likeness(payment)].emplace(payment.date, uuid);
    }
    Records merged = mine;
    std::multimap<QDate, QString> onlyTheirs;
    for (const auto &[uuid, record] : theirs) {
        if (!mine.contains(uuid)) {
            merged[uuid] = record;
            if (const PaymentCard payment = paymentOf(record); stands(payment, players))
                onlyTheirs.emplace(payment.date, uuid);
        } else if (mine.at(uuid) != record) {
            merged[uuid] = mergePayment(uuid, mine.at(uuid), record, players, asker);
        }
    }
    // Going by date, and taking the earliest that is near enough, pairs as many as can be paired.
    for (const auto &[date, uuid] : onlyTheirs) {
        const PaymentCard payment = paymentOf(theirs.at(uuid));
        auto &candidates = onlyMine[likeness(payment)];
        const auto twin = candidates.lower_bound(date.addDays(-repeatDays));
        if (twin == candidates.end() || twin->first > date.addDays(repeatDays))
            continue;
        const QString other = candidates.extract(twin).mapped();
        const Repeats answer = asker.oneOrTwo(
            uuid + " repeat", [&] { return paymentRepeatQuestion(paymentOf(mine.at(other)), payment, players); });
        Record &higher = merged[std::max(uuid, other)];
        higher.set(answer == Repeats::One ? droppedMark : keptMark, QJsonValue::Undefined, asker.change());
        if (answer == Repeats::One) {
            higher.set(takenBackPart, true, asker.change());
            // Whoever takes the other one back, not knowing this, may have taken it for the spare one.
            merged[std::min(uuid, other)].set(takenBackPart, QJsonValue::Undefined, asker.change());
            repeats << uuid << other;
        }
    }
    return merged;
}

} // namespace remi
