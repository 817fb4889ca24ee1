#pragma once

#include "model/game/game.h"

#include <QHash>

namespace remi::cli {

/// The value of `result`. An error is thrown instead, for main() to report.
template <typename T>
T need(Result<T> result)
{
    if (!result)
        throw result.error();
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

[[noreturn]] void refuse(ErrorCode code, const QString &message);

struct Option {
    QString name;
    /// What its value is called in the help; empty for a switch.
    QString value;
    QString help;
    bool repeats = false;
};

/// What followed a command's name. A value of the wrong kind throws a usage Error.
struct Arguments {
    QStringList operands;
    QHash<QString, QStringList> options;

    [[nodiscard]] bool has(const QString &option) const { return options.contains(option); }
    [[nodiscard]] QStringList texts(const QString &option) const { return options.value(option); }
    [[nodiscard]] std::optional<QString> text(const QString &option) const;
    [[nodiscard]] std::optional<int> number(const QString &option) const;
    /// From a list with commas; empty without the option.
    [[nodiscard]] std::vector<int> numbers(const QString &option) const;
    /// Not valid without the option.
    [[nodiscard]] QDate date(const QString &option) const;
    [[nodiscard]] int numberAt(int operand, const QString &what) const;
    /// The first operand.
    [[nodiscard]] GameId gameId() const { return numberAt(0, "GAME"); }
};

/// Sorts the words of a command line into operands and any of the `known` options, which may stand anywhere.
[[nodiscard]] Arguments parseArguments(const QStringList &words, const std::vector<Option> &known);

} // namespace remi::cli
