#include "app/viewmodels/tournament/clubform.h"

#include "app/viewmodels/play/typednumbers.h"
#include "model/base/words.h"
#include "model/game/setup.h"

#include <QJsonObject>
#include <QMetaProperty>

namespace remi {
namespace {

QString textOf(std::optional<int> number)
{
    return number ? QString::number(*number) : QString();
}

int number(const QString &typed, const QString &what)
{
    return orThrow(typedNumber(typed, what));
}

std::optional<int> optionalNumber(const QString &typed, const QString &what)
{
    return typed.trimmed().isEmpty() ? std::nullopt : std::optional(number(typed, what));
}

} // namespace

void ClubForm::fill(const Settings &settings)
{
    const ClubSettings &club = settings.club;
    QStringList shares;
    for (const int share : club.prizeShares)
        shares << QString::number(share) + '%';
    everyonePlays = settings.hasSittings();
    byStandings = club.seatsByStandings;
    stack = QString::number(settings.hasStacks() ? settings.goal : defaultStack);
    ladder = numbersText(settings.ladder);
    levelRounds = QString::number(settings.levelRounds);
    sittings = everyonePlays ? QString::number(settings.sittings()) : QString();
    sittingRounds = QString::number(everyonePlays ? club.sittingRounds : usualSittingRounds);
    tableSize = QString::number(club.tableSize);
    placePoints = numbersText(club.placePoints);
    buyIn = club.buyIn > 0 ? QString::number(club.buyIn) : QString();
    rebuyPrice = textOf(club.rebuyPrice);
    clubShare = club.clubShare > 0 ? QString::number(club.clubShare) : QString();
    prizes = shares.isEmpty() ? numbersText(settings.prizes) : shares.join(", ");
    minutes = textOf(club.minutes);
    closedByHand = club.entriesClose == 0;
    entriesClose = closedByHand ? QString() : textOf(club.entriesClose);
    emit changed();
}

QJsonObject ClubForm::toJson() const
{
    QJsonObject json;
    for (int index = staticMetaObject.propertyOffset(); index < staticMetaObject.propertyCount(); ++index) {
        const QMetaProperty field = staticMetaObject.property(index);
        json[field.name()] = field.read(this).toJsonValue();
    }
    return json;
}

void ClubForm::fillFromJson(const QJsonObject &json)
{
    // Each field would otherwise have the whole evening forecast again.
    QSignalBlocker quiet(this);
    for (const QString &name : toJson().keys())
        setProperty(qPrintable(name), json[name].toVariant());
    quiet.unblock();
    emit changed();
}

Result<Settings> ClubForm::read(Settings settings) const
try {
    ClubSettings &club = settings.club;
    settings.ladder = orThrow(typedNumbers(ladder, Tr::tr("PCR")));
    settings.levelRounds = number(levelRounds, Tr::tr("Rounds a step"));
    club.tableSize = number(tableSize, Tr::tr("The table size"));
    club.buyIn = optionalNumber(buyIn, Tr::tr("The buy-in")).value_or(0);
    club.clubShare = optionalNumber(QString(clubShare).remove('%'), Tr::tr("The club's share")).value_or(0);
    club.minutes = optionalNumber(minutes, Tr::tr("The minutes on the clock"));
    club.entriesClose = optionalNumber(entriesClose, Tr::tr("The last round or sitting to enter"));
    club.rebuyPrice = optionalNumber(everyonePlays ? QString() : rebuyPrice, Tr::tr("The price of a rebuy"));
    club.placePoints = orThrow(typedNumbers(everyonePlays ? placePoints : QString(), Tr::tr("Place points")));
    club.seatsByStandings = everyonePlays && byStandings;
    club.sittingRounds = everyonePlays ? number(sittingRounds, Tr::tr("The rounds in a sitting")) : 0;
    const int goal =
        everyonePlays ? number(sittings, Tr::tr("The number of sittings")) : number(stack, Tr::tr("Chips each"));

    const auto [figures, areShares] = orThrow(splitPrizes(prizes));
    const std::vector<int> listed = orThrow(typedNumbers(figures.join(", "), Tr::tr("Prizes")));
    settings.prizes = areShares ? std::vector<int>() : listed;
    club.prizeShares = areShares ? listed : std::vector<int>();
    if (everyonePlays)
        return withSittings(settings, goal);
    settings.format = Format::KnockOut;
    settings.goal = goal;
    return settings;
} catch (const Error &error) {
    return tl::unexpected(error);
}

} // namespace remi
