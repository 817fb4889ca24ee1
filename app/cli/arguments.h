#pragma once

#include "model/game/game.h"

#include <QHash>

namespace remi::cli {

[[noreturn]] void refuse(ErrorCode code, const QString &message);

struct Option {
    QString name;
    /// This is what the help calls the option's value. It is empty for a switch.
    QString value;
    QString help;
    bool repeats = false;
    bool mayBeEmpty = false;
};

/// Holds what followed a command's name. Reading a value of the wrong kind throws a usage Error.
struct Arguments {
    QStringList operands;
    QHash<QString, QStringList> options;
    /// The operands that look like an option and are a negative number. Only a command with an AMOUNT takes one.
    QStringList negatives;

    [[nodiscard]] bool has(const QString &option) const { return options.contains(option); }
    [[nodiscard]] QStringList texts(const QString &option) const { return options.value(option); }
    [[nodiscard]] std::optional<QString> text(const QString &option) const;
    [[nodiscard]] std::optional<int> number(const QString &option) const;
    /// Gives the index of the option's value among `choices`.
    [[nodiscard]] std::optional<int> choice(const QString &option, const QStringList &choices) const;
    /// Reads a list with commas. It is empty if the option was not given.
    [[nodiscard]] std::vector<int> numbers(const QString &option) const;
    /// The date is invalid if the option was not given.
    [[nodiscard]] QDate date(const QString &option) const;
    [[nodiscard]] int numberAt(int operand, const QString &what) const;
    /// Reads the first operand as a game's id.
    [[nodiscard]] GameId gameId() const { return numberAt(0, "GAME"); }
};

/// Sorts the words of a command line into operands and any of the `known` options, which may stand anywhere.
[[nodiscard]] Arguments parseArguments(const QStringList &words, const std::vector<Option> &known);

} // namespace remi::cli
