#pragma once

#include "app/display/moneyrows.h"
#include "app/service/importreport.h"

#include <QtQml/qqmlregistration.h>

// These are the rows of the pages for what has come from another device.

namespace remi {

/// Counts one kind of thing that is new.
struct NewsTile {
    QML_VALUE_TYPE(newsTile)
    REMI_ROW(NewsTile)
    REMI_FIELD(QString, count)
    REMI_FIELD(QString, what)
    REMI_FIELD(QString, detail)
};

struct NewsRow {
    QML_VALUE_TYPE(newsRow)
    REMI_ROW(NewsRow)
    REMI_FIELD(QString, icon)
    REMI_FIELD(QString, title)
    REMI_FIELD(QString, detail)
};

struct WhoRow {
    QML_VALUE_TYPE(whoRow)
    REMI_ROW(WhoRow)
    REMI_FIELD(remi::PlayerRow, player)
    /// This says who they are here, as in "Your Ana".
    REMI_FIELD(QString, here)
    REMI_FIELD(bool, isNew)
    /// This is a player here who they may be. Without one, its name is empty.
    REMI_FIELD(remi::PlayerRow, suggested)
    REMI_FIELD(QString, suggestedDetail)
    /// The user has said who they are.
    REMI_FIELD(bool, answered)
    /// Someone whom both books know by id can be told apart from our player, but cannot be another of ours.
    REMI_FIELD(bool, knownById)
    /// This is the name to offer if they are someone new, which is their own unless that is taken.
    REMI_FIELD(QString, freeName)
};

struct OptionRow {
    QML_VALUE_TYPE(optionRow)
    REMI_ROW(OptionRow)
    REMI_FIELD(QString, value)
    REMI_FIELD(QString, side)
    REMI_FIELD(QString, result)
    REMI_FIELD(QString, money)
};

struct QuestionRow {
    QML_VALUE_TYPE(questionRow)
    REMI_ROW(QuestionRow)
    REMI_FIELD(QString, label)
    REMI_FIELD(QString, title)
    REMI_FIELD(QString, about)
    REMI_FIELD(remi::OptionRow, first)
    REMI_FIELD(remi::OptionRow, second)
    /// This is -1 until it is answered.
    REMI_FIELD(int, answer)
};

/// A debt after an arrival.
struct NewDebtRow {
    QML_VALUE_TYPE(newDebtRow)
    REMI_ROW(NewDebtRow)
    REMI_FIELD(remi::DebtRow, debt)
    /// This says what it was, and is empty if it is as before.
    REMI_FIELD(QString, before)
};

[[nodiscard]] QList<NewsTile> newsTiles(const std::vector<News> &news);
/// Says what becomes of a game that came alone, or that nothing is new.
[[nodiscard]] QString arrivalRemark(const ImportReport &report);
[[nodiscard]] NewsRow newsRow(const News &news);
[[nodiscard]] QuestionRow questionRow(const Question &question, int number, int count);
[[nodiscard]] QList<NewDebtRow> newDebtRows(const Ledger &before, const Ledger &after);

} // namespace remi
