#include "model/game/settings.h"

#include "model/base/jsonfield.h"
#include "model/base/lists.h"

namespace remi {
namespace {

constexpr int maxLadderSteps = 100;
constexpr int maxNoteLength = 1000;
const QStringList formatNames{"endless", "target", "rounds", "knock-out"};

std::vector<int> numbersOf(const JsonField &field)
{
    std::vector<int> numbers;
    for (const JsonField &item : field.items(maxEntrants))
        numbers.push_back(item.number(0, maxStack));
    return numbers;
}

Result<> checkSetting(const QString &what, int value, int least, int most)
{
    if (value >= least && value <= most)
        return {};
    return fail(
        ErrorCode::BadSetting,
        Tr::tr("%1 must be from %2 to %3, not %4.").arg(what, numberText(least), numberText(most), numberText(value)));
}

Result<> checkGoal(const Settings &settings)
{
    switch (settings.format) {
    case Format::Target:
        return checkSetting(Tr::tr("The target"), settings.goal, 1, maxTarget);
    case Format::Rounds:
        return checkSetting(Tr::tr("The number of rounds"), settings.goal, 1, maxRounds);
    case Format::KnockOut:
        return checkSetting(Tr::tr("The starting stack"), settings.goal, 1, maxStack);
    case Format::Endless:
        break;
    }
    return {};
}

} // namespace

QJsonObject settingsToJson(const Settings &settings)
{
    return {{"format", formatName(settings.format)},
            {"goal", settings.goal},
            {"ladder", jsonArray(settings.ladder)},
            {"level_rounds", settings.levelRounds},
            {"prizes", jsonArray(settings.prizes)},
            {"first_dealer", settings.firstDealer},
            {"note", settings.note}};
}

Result<Settings> settingsFromJson(const JsonField &json)
try {
    Settings settings;
    settings.format = json["format"].choice<Format>(formatNames);
    settings.goal = json["goal"].number(0, maxStack);
    settings.ladder = numbersOf(json["ladder"]);
    settings.levelRounds = json["level_rounds"].number(1, maxRounds);
    settings.prizes = numbersOf(json["prizes"]);
    settings.firstDealer = json["first_dealer"].number(0, maxEntrants - 1);
    if (!json["note"].isMissing())
        settings.note = json["note"].text();
    return settings;
} catch (const JsonField::Fault &fault) {
    return tl::unexpected(Error{ErrorCode::BadFile, fault.message, Remedy::None, fault.path});
}

QJsonObject changedSettings(const Settings &from, const Settings &to)
{
    if (from == to)
        return {};
    const QJsonObject before = settingsToJson(from);
    QJsonObject changed = settingsToJson(to);
    for (const QString &key : before.keys()) {
        if (changed.value(key) == before.value(key))
            changed.remove(key);
    }
    return changed;
}

Result<> checkPcr(int pcr)
{
    return checkSetting(Tr::tr("The PCR"), pcr, 1, maxPcr);
}

Result<> checkSettings(const Settings &settings)
{
    REMI_TRY(checkGoal(settings));
    REMI_TRY(checkSetting(Tr::tr("The number of PCR steps"), countOf(settings.ladder), 0, maxLadderSteps));
    for (const int pcr : settings.ladder)
        REMI_TRY(checkPcr(pcr));
    REMI_TRY(checkSetting(Tr::tr("The rounds per PCR step"), settings.levelRounds, 1, maxRounds));
    for (const int prize : settings.prizes)
        REMI_TRY(checkSetting(Tr::tr("A prize"), prize, 0, maxStack));
    if (settings.note.size() > maxNoteLength)
        return fail(ErrorCode::BadSetting, Tr::tr("A note can have %n character(s) at most.", nullptr, maxNoteLength));
    return {};
}

std::optional<int> ladderRate(const Settings &settings, int number)
{
    if (!settings.hasChips())
        return std::nullopt;
    return settings.ladder[std::min((number - 1) / settings.levelRounds, countOf(settings.ladder) - 1)];
}

QString formatName(Format format)
{
    return formatNames.at(static_cast<int>(format));
}

} // namespace remi
