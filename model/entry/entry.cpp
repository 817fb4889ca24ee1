#include "model/entry/entry.h"

#include "model/base/words.h"

#include <QRegularExpression>

namespace remi {
namespace {

Result<int> inRange(double number, Sign sign, const QString &typed, int limit = maxEntry)
{
    if (number < 0 && sign == Sign::NeverNegative)
        return fail(ErrorCode::BadNumber, Tr::tr("“%1” is negative, and cards never count below 0.").arg(typed));
    if (std::abs(number) > limit)
        return fail(ErrorCode::BadNumber, Tr::tr("“%1” is too large: the limit is %2.").arg(typed, numberText(limit)));
    return static_cast<int>(number);
}

bool fitsScoring(Scoring scoring, const Entry &entry)
{
    if (entry.neverLaidDown || !entry.played())
        return !entry.melded && !entry.hand && !entry.points;
    if (entry.points)
        return scoring != Scoring::HandOnly && !entry.melded && !entry.hand;
    return scoring == (entry.melded ? Scoring::MeldedMinusHand : Scoring::HandOnly);
}

tl::unexpected<Error> wrongShape(const RuleSet &rules)
{
    const QString message = rules.scoring == Scoring::MeldedMinusHand
                                ? Tr::tr("%1 takes melded and hand points, such as 85/15, or one score.")
                                : Tr::tr("%1 takes one number for each player.");
    return fail(ErrorCode::BadEntry, message.arg(displayName(rules)));
}

} // namespace

int Scorer::operator()(const Entry &entry) const
{
    int score = entry.neverLaidDown ? neverLaidDown : entry.points.value_or(0);
    if (entry.hand)
        score = (entry.melded ? *entry.melded - *entry.hand : *entry.hand) + (entry.hand == 0 ? goingOut : 0);
    return score * (doubled ? 2 : 1) + entry.adjust;
}

bool isDoubled(const RuleSet &rules, int round, std::optional<bool> doubled)
{
    const RoundRule *rule = roundRule(rules, round);
    return doubled.value_or(rule && rule->doubled);
}

Scorer scorerFor(const RuleSet &rules, int round, std::optional<bool> doubled)
{
    return {rules.goingOut, rules.neverLaidDown.value_or(0), isDoubled(rules, round, doubled)};
}

Result<int> parseSum(const QString &text, Sign sign, int limit)
{
    static const QRegularExpression shape(R"(\A[+-]?\s*[0-9]+(\s*(\+-?|-)\s*[0-9]+)*\z)");
    static const QRegularExpression term(R"((-?)\s*([0-9]+))");
    const QString typed = text.trimmed();
    const QString sum = QString(typed).replace(u'−', '-');
    if (sum.isEmpty())
        return fail(ErrorCode::BadNumber, Tr::tr("A number is missing. A blank is not a zero."));
    if (!shape.match(sum).hasMatch())
        return fail(ErrorCode::BadNumber, Tr::tr("“%1” is not a whole number.").arg(typed));

    double total = 0;
    for (const QRegularExpressionMatch &match : term.globalMatch(sum)) {
        // Only the first number has a sign of its own. A later minus subtracts.
        const Sign allowed = match.capturedStart() == 0 ? sign : Sign::Any;
        const auto value = inRange((match.captured(1) + match.captured(2)).toDouble(), allowed, typed, limit);
        REMI_TRY(value);
        total += *value;
    }
    return inRange(total, sign, typed, limit);
}

Result<Entry> parseEntry(const RuleSet &rules, SeatId seat, const QString &text)
{
    if (text.trimmed().compare("skip", Qt::CaseInsensitive) == 0)
        return Entry{.seat = seat};
    if (text.trimmed().compare("none", Qt::CaseInsensitive) == 0)
        return Entry{.seat = seat, .neverLaidDown = true};

    const QStringList parts = text.split('/');
    if (parts.size() > (rules.scoring == Scoring::MeldedMinusHand ? 2 : 1))
        return wrongShape(rules);
    if (parts.size() == 1 && rules.scoring != Scoring::HandOnly)
        return parseSum(text, Sign::Any).map([&](int points) { return Entry{.seat = seat, .points = points}; });

    Entry entry{.seat = seat};
    if (parts.size() == 2) {
        const auto melded = parseSum(parts.first(), Sign::NeverNegative);
        REMI_TRY(melded);
        entry.melded = *melded;
    }
    const auto hand = parseSum(parts.last(), Sign::NeverNegative);
    REMI_TRY(hand);
    entry.hand = *hand;
    return entry;
}

Result<> checkEntry(const RuleSet &rules, const Entry &entry)
{
    if (!fitsScoring(rules.scoring, entry))
        return wrongShape(rules);
    if (entry.neverLaidDown && !rules.neverLaidDown)
        return fail(ErrorCode::BadEntry, Tr::tr("%1 has no set score for never laying down.").arg(displayName(rules)));
    if (!entry.played() && entry.adjust != 0)
        return fail(ErrorCode::BadEntry, Tr::tr("Someone who sat out gets no bonus or penalty."));
    if (entry.played() && entry.filled)
        return fail(ErrorCode::BadEntry, Tr::tr("A score is filled in only for someone who did not play."));
    for (const int cards : {entry.melded.value_or(0), entry.hand.value_or(0)})
        REMI_TRY(inRange(cards, Sign::NeverNegative, QString::number(cards)));
    for (const int points : {entry.points.value_or(0), entry.adjust})
        REMI_TRY(inRange(points, Sign::Any, QString::number(points)));
    return {};
}

} // namespace remi
