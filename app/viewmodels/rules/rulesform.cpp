#include "app/viewmodels/rules/rulesform.h"

#include "app/display/gametext.h"
#include "model/base/lists.h"
#include "model/base/words.h"
#include "model/rules/ruleset.h"

#include <QRegularExpression>

namespace remi {
namespace {

using Kind = FormField::Kind;

QStringList stepsOf(const QString &path)
{
    static const QRegularExpression separator(R"([.\[\]])");
    return path.split(separator, Qt::SkipEmptyParts);
}

QVariant childOf(const QVariant &parent, const QString &step)
{
    return parent.typeId() == QMetaType::QVariantList ? parent.toList().value(step.toInt())
                                                      : parent.toMap().value(step);
}

QVariant withValue(const QVariant &parent, const QStringList &steps, const QVariant &value)
{
    if (steps.isEmpty())
        return value;
    const QVariant child = withValue(childOf(parent, steps.first()), steps.mid(1), value);
    if (parent.typeId() == QMetaType::QVariantList) {
        QVariantList list = parent.toList();
        list[steps.first().toInt()] = child;
        return list;
    }
    QVariantMap map = parent.toMap();
    map[steps.first()] = child;
    return map;
}

FormField yesOrNo(const QString &path, const QString &label)
{
    return {path, label, Kind::Choice, {Tr::tr("No"), Tr::tr("Yes")}, {false, true}};
}

FormSection gameSection(bool hasContracts)
{
    FormSection section{
        Tr::tr("The game"),
        {{"name", Tr::tr("Name"), Kind::Text},
         {"wins",
          Tr::tr("Who wins"),
          Kind::Choice,
          {Tr::tr("Highest total"), Tr::tr("Lowest total")},
          {"highest", "lowest"}},
         {"tie", Tr::tr("A tie"), Kind::Choice, {Tr::tr("Is shared"), Tr::tr("Is played off")}, {"shared", "play-off"}},
         {"players.min", Tr::tr("Fewest players")},
         {"players.max", Tr::tr("Most players")}}};
    if (!hasContracts)
        section.fields.insert(section.fields.end(),
                              {{"end.target", Tr::tr("Target")}, {"end.rounds", Tr::tr("Or a number of rounds")}});
    return section;
}

FormSection valuesSection(const QString &title, const QString &path)
{
    FormSection section{title};
    for (int step = 1; step <= kingRank + 1; ++step) {
        const int rank = step % (kingRank + 1);
        section.fields.push_back({.path = path + '.' + rankName(rank),
                                  .label = rank == jokerRank ? Tr::tr("Joker") : rankName(rank),
                                  .narrow = true});
    }
    return section;
}

FormSection meldsSection()
{
    return {Tr::tr("Melds and turns"),
            {{"shortest_run", Tr::tr("Shortest run")},
             {"wild_ranks", Tr::tr("Wild ranks, such as 2"), Kind::Ranks},
             {"joker_limit",
              Tr::tr("Jokers in a meld"),
              Kind::Choice,
              {Tr::tr("No limit"), Tr::tr("No more than real cards"), Tr::tr("One")},
              {"none", "no-more-than-real-cards", "one-per-meld"}},
             yesOrNo("suits_repeat_in_set", Tr::tr("Suits may repeat in a set")),
             {"drawing",
              Tr::tr("From the discards you may"),
              Kind::Choice,
              {Tr::tr("Take the top one"), Tr::tr("Take any"), Tr::tr("Buy out of turn")},
              {"top-discard", "any-discard", "buying"}}}};
}

void addCardSections(std::vector<FormSection> &form, const QVariant &rules)
{
    form.push_back(valuesSection(Tr::tr("Cards left in hand"), "hand_values"));
    if (valueAt(rules, "melded_values").isValid()) {
        form.push_back(valuesSection(Tr::tr("Melded cards"), "melded_values"));
        form.back().hint = Tr::tr("A blank joker scores as its card.");
        form.back().fields.push_back({.path = "melded_values.low_ace", .label = Tr::tr("Low ace"), .narrow = true});
    }
    form.push_back(meldsSection());

    const int rounds = countOf(valueAt(rules, "rounds").toList());
    for (int index = 0; index < countOf(valueAt(rules, "pack").toList()); ++index) {
        const QString pack = QString("pack[%1]").arg(index);
        form.push_back({Tr::tr("The pack, from %1 players").arg(valueAt(rules, pack + ".from_players").toInt()),
                        {{pack + ".packs", Tr::tr("Packs")}, {pack + ".jokers", Tr::tr("Jokers")}}});
        if (rounds == 0)
            form.back().fields.push_back({pack + ".deal", Tr::tr("Cards dealt")});
    }
    for (int index = 0; index < rounds; ++index) {
        const QString round = QString("rounds[%1]").arg(index);
        form.push_back({roundName(index + 1),
                        {{.path = round + ".contract",
                          .label = Tr::tr("Contract"),
                          .kind = Kind::Contract,
                          .hint = Tr::tr("3 is a set, 4 a run")},
                         {round + ".deal", Tr::tr("Cards dealt")},
                         yesOrNo(round + ".all_cards", Tr::tr("Every card must go down"))},
                        rounds > 1 ? round : QString()});
    }
    if (rounds > 0)
        form.push_back({.list = "rounds", .addText = Tr::tr("Add a round")});
}

/// Writes a contract as in "3-3-4". A set of more than three is written like "S4", and a run of three as "R3".
QString contractNotation(const QVariantList &melds)
{
    QStringList parts;
    for (const QVariant &meld : melds) {
        const bool set = childOf(meld, "kind") == "set";
        const int cards = childOf(meld, "cards").toInt();
        parts << (set == (cards == shortestSet) ? "" : set ? "S" : "R") + QString::number(cards);
    }
    return parts.join('-');
}

QVariant contractFrom(const QStringList &parts)
{
    static const QRegularExpression shape(R"(\A([SR]?)([0-9]+)\z)");
    QVariantList melds;
    for (const QString &part : parts) {
        const QRegularExpressionMatch match = shape.match(part);
        const int cards = match.captured(2).toInt();
        const bool set = match.captured(1).isEmpty() ? cards == shortestSet : match.captured(1) == "S";
        melds << QVariantMap{{"kind", set ? "set" : "run"}, {"cards", cards}};
    }
    return melds;
}

} // namespace

std::vector<FormSection> rulesForm(const QVariant &rules)
{
    std::vector<FormSection> form{gameSection(!valueAt(rules, "rounds").toList().isEmpty())};
    if (valueAt(rules, "hand_values").isValid())
        addCardSections(form, rules);
    for (int index = 0; index < countOf(valueAt(rules, "bonuses").toList()); ++index) {
        const QString bonus = QString("bonuses[%1]").arg(index);
        form.push_back(
            {Tr::tr("Bonus or penalty"),
             {{bonus + ".name", Tr::tr("Name"), Kind::Text}, {bonus + ".points", Tr::tr("Points, such as -50")}},
             bonus});
    }
    form.push_back({.list = "bonuses", .addText = Tr::tr("Add a bonus or penalty")});
    return form;
}

QVariant valueAt(const QVariant &root, const QString &path)
{
    QVariant value = root;
    for (const QString &step : stepsOf(path))
        value = childOf(value, step);
    return value;
}

QVariant withValueAt(const QVariant &root, const QString &path, const QVariant &value)
{
    return withValue(root, stepsOf(path), value);
}

QString fieldText(Kind kind, const QVariant &value)
{
    if (kind == Kind::Contract)
        return contractNotation(value.toList());
    return kind == Kind::Ranks ? value.toStringList().join(' ') : value.toString();
}

QVariant fieldValue(Kind kind, const QString &typed)
{
    static const QRegularExpression separator(R"([\s,;+–-]+)");
    const QStringList parts = typed.toUpper().split(separator, Qt::SkipEmptyParts);
    if (kind == Kind::Contract)
        return contractFrom(parts);
    if (kind == Kind::Ranks)
        return parts;
    if (kind == Kind::Text)
        return typed.trimmed();
    bool isNumber = false;
    const int number = QString(typed).replace(u'−', '-').toInt(&isNumber);
    return isNumber ? number : typed.trimmed().isEmpty() ? QVariant() : typed;
}

} // namespace remi
