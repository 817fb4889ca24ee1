#include "app/viewmodels/devices/arrivalrows.h"

#include "model/base/words.h"

namespace remi {
namespace {

QString newsNoun(News::Kind kind, int count)
{
    switch (kind) {
    case News::Kind::Games:
        return Tr::tr("game(s)", "after a number", count);
    case News::Kind::Payment:
        return Tr::tr("payment(s)", "after a number", count);
    case News::Kind::Name:
        return Tr::tr("name(s)", "after a number", count);
    case News::Kind::League:
        return Tr::tr("league(s)", "after a number", count);
    case News::Kind::Rules:
        return Tr::tr("rule set(s)", "after a number", count);
    case News::Kind::Change:
        break;
    }
    return Tr::tr("change(s)", "after a number", count);
}

} // namespace

QList<NewsTile> newsTiles(const std::vector<News> &news)
{
    std::map<News::Kind, std::pair<int, QString>> kinds;
    for (const News &one : news)
        kinds.try_emplace(one.kind, 0, one.brief).first->second.first += one.count;
    QList<NewsTile> tiles;
    for (const auto &[kind, told] : kinds)
        tiles << NewsTile{numberText(told.first), newsNoun(kind, told.first), told.second};
    return tiles;
}

QString arrivalRemark(const ImportReport &report)
{
    if (!report.addsAnything() && report.questions.empty())
        return report.game ? Tr::tr("You have this game already, with all that came.")
                           : Tr::tr("Nothing in it is new here.");
    QStringList remarks = report.warnings;
    for (const News &news : report.news) {
        if (report.game && news.kind != News::Kind::Games && report.questions.empty())
            remarks << news.title + '.';
    }
    return remarks.join(' ');
}

NewsRow newsRow(const News &news)
{
    static const QStringList icons{"cards", "money", "pencil", "tag", "trophy", "book"};
    return {icons[static_cast<int>(news.kind)], news.title, news.detail};
}

QuestionRow questionRow(const Question &question, int number, int count)
{
    const auto optionRow = [&](int index, const QString &side) {
        const auto &[value, result, money] = question.options[index];
        return OptionRow{value, question.kind == Question::Kind::Conflict ? side : QString(), result, money};
    };
    return {count == 1 ? Tr::tr("One question") : Tr::tr("Question %1 of %2").arg(number).arg(count),
            question.title,
            question.about,
            optionRow(0, Tr::tr("on this device")),
            optionRow(1, Tr::tr("on the other")),
            question.answer.value_or(-1)};
}

QList<NewDebtRow> newDebtRows(const Ledger &before, const Ledger &after)
{
    // A player's row may have given way to an alias, and their name may have changed, but hardly both.
    const auto isSame = [](const Player &one, const Player &other) {
        return one.id == other.id || one.name == other.name;
    };
    QList<NewDebtRow> rows;
    for (const Debt &debt : after.debts) {
        const Debt *was = findBy(before.debts, true, [&](const Debt &old) {
            return isSame(old.from, debt.from) && isSame(old.to, debt.to);
        });
        rows << NewDebtRow{debtRows({&debt, 1}).first(), !was ? Tr::tr("new", "a debt")
                                                         : was->money == debt.money
                                                             ? QString()
                                                             : Tr::tr("was %1").arg(currencyText(was->money))};
    }
    return rows;
}

} // namespace remi
