#include "model/tournament/clubsettings.h"

#include "model/base/jsonfield.h"
#include "model/base/lists.h"
#include "model/game/settings.h"

#include <QRegularExpression>

#include <numeric>

namespace remi {
namespace {

constexpr int maxPlacePoints = 9999;
constexpr qint64 maxTickedSum = qint64{1} << 50;

QJsonObject wholeJson(const ClubSettings &club)
{
    QJsonObject ticked;
    for (const auto &[line, sum] : club.ticked)
        ticked[line] = sum;
    return {{"sitting_rounds", club.sittingRounds},
            {"table_size", club.tableSize},
            {"by_standings", club.seatsByStandings},
            {"place_points", jsonArray(club.placePoints)},
            {"buy_in", club.buyIn},
            {"rebuy_price", jsonOrNull(club.rebuyPrice)},
            {"club_share", club.clubShare},
            {"prize_shares", jsonArray(club.prizeShares)},
            {"ticked", ticked},
            {"entries_close", jsonOrNull(club.entriesClose)},
            {"minutes", jsonOrNull(club.minutes)}};
}

} // namespace

Result<TypedPrizes> splitPrizes(const QString &typed)
{
    // A per cent sign also parts two shares, so that "50%,30%,20%" is not read as a decimal.
    static const QRegularExpression shareEnd(R"(\s*(%\s*[,;/]?|/)\s*)");
    static const QRegularExpression listMark(R"([,;\s])");
    if (!typed.contains('%') && !typed.contains('/'))
        return TypedPrizes{{typed}};
    const QStringList shares = typed.trimmed().split(shareEnd, Qt::SkipEmptyParts);
    const bool eachIsMarked = typed.contains('/') || typed.count('%') == shares.size();
    if (!eachIsMarked || !shares.filter(listMark).isEmpty())
        return fail(ErrorCode::BadSetting, Tr::tr("Prizes are either all shares or all amounts."));
    return TypedPrizes{shares, true};
}

QJsonObject clubToJson(const ClubSettings &club)
{
    static const QJsonObject defaults = wholeJson({});
    return club == ClubSettings() ? QJsonObject() : fieldsThatDiffer(defaults, wholeJson(club));
}

ClubSettings clubFromJson(const JsonField &json)
{
    static const QStringList fields = wholeJson({}).keys();
    json.allowOnly(fields);
    ClubSettings club;
    club.sittingRounds = json["sitting_rounds"].optionalNumber(0, maxRounds).value_or(0);
    club.tableSize = json["table_size"].optionalNumber(2, maxTableSize).value_or(usualTableSize);
    club.seatsByStandings = json["by_standings"].flag();
    club.placePoints = json["place_points"].numbers(maxTableSize, 0, maxPlacePoints);
    club.buyIn = json["buy_in"].optionalNumber(0, maxPrice).value_or(0);
    club.rebuyPrice = json["rebuy_price"].optionalNumber(0, maxPrice);
    club.clubShare = json["club_share"].optionalNumber(0, 100).value_or(0);
    club.prizeShares = json["prize_shares"].numbers(maxEntrants, 0, 100);
    for (const QString &line : json["ticked"].object().keys())
        club.ticked[line] = json["ticked"][line].largeNumber(-maxTickedSum, maxTickedSum);
    club.entriesClose = json["entries_close"].optionalNumber(0, maxRounds);
    club.minutes = json["minutes"].optionalNumber(1, maxMinutes);
    return club;
}

Result<> checkClub(const ClubSettings &club)
{
    REMI_TRY(checkSetting(Tr::tr("The rounds in a sitting"), club.sittingRounds, 0, maxRounds));
    REMI_TRY(checkSetting(Tr::tr("The table size"), club.tableSize, 2, maxTableSize));
    REMI_TRY(checkSetting(Tr::tr("The number of places that earn points"), countOf(club.placePoints), 0, maxTableSize));
    for (const int points : club.placePoints)
        REMI_TRY(checkSetting(Tr::tr("The points for a place"), points, 0, maxPlacePoints));
    REMI_TRY(checkSetting(Tr::tr("The buy-in"), club.buyIn, 0, maxPrice));
    REMI_TRY(checkSetting(Tr::tr("The price of a rebuy"), club.rebuyPrice.value_or(0), 0, maxPrice));
    REMI_TRY(checkSetting(Tr::tr("The club's share"), club.clubShare, 0, 100));
    REMI_TRY(checkSetting(Tr::tr("The number of prizes"), countOf(club.prizeShares), 0, maxEntrants));
    for (const int share : club.prizeShares)
        REMI_TRY(checkSetting(Tr::tr("A prize's share"), share, 0, 100));
    if (const int sum = std::reduce(club.prizeShares.begin(), club.prizeShares.end());
        !club.prizeShares.empty() && sum != 100)
        return fail(ErrorCode::BadSetting,
                    Tr::tr("The prizes' shares add up to %1%, and must add up to 100%.").arg(sum));
    REMI_TRY(checkSetting(Tr::tr("The last round or sitting to enter"), club.entriesClose.value_or(0), 0, maxRounds));
    REMI_TRY(checkSetting(Tr::tr("The minutes on the clock"), club.minutes.value_or(1), 1, maxMinutes));
    if (club.sittingRounds == 0 && (club.seatsByStandings || !club.placePoints.empty()))
        return fail(ErrorCode::BadSetting,
                    Tr::tr("Place points and seating by standings need sittings, and a knock-out has none."));
    return {};
}

} // namespace remi
