#pragma once

#include "app/cli/arguments.h"
#include "app/service/games.h"

#include <QJsonValue>

namespace remi::cli {

/// A command's answer, in both forms. Undefined JSON means that the command has printed its own.
struct Reply {
    QJsonValue json;
    QString text;
    QStringList warnings;
};

/// Opens the database at first use, so that wrong usage creates no file. A failure throws its Error.
class Context
{
public:
    explicit Context(QString chosenPath) : m_chosenPath(std::move(chosenPath)) {}

    [[nodiscard]] QString path() const { return databasePath(m_chosenPath); }

    [[nodiscard]] Store &store()
    {
        if (!m_store)
            m_store = need(openStore(path(), patientTimeoutMs));
        return *m_store;
    }

    /// Empty unless the disk failed to confirm what the command stored.
    [[nodiscard]] QString takeSyncWarning() { return m_store ? remi::takeSyncWarning(*m_store) : QString(); }

    // Nobody is watching a script, so it waits longer for its turn than the window does.
    static constexpr int patientTimeoutMs = 10'000;

private:
    QString m_chosenPath;
    std::optional<Store> m_store;
};

struct Command {
    /// One word, or two such as "tournament new".
    QString name;
    /// Such as "GAME NAME=ENTRY...". It also tells how many operands are needed.
    QString operands;
    QString summary;
    std::vector<Option> options;
    QString example;
    std::function<Reply(Context &, const Arguments &)> run;
};

using Commands = std::vector<Command>;

[[nodiscard]] Commands gameCommands();
[[nodiscard]] Commands roundCommands();
[[nodiscard]] Commands listCommands();
[[nodiscard]] Commands playerCommands();
[[nodiscard]] Commands fileCommands();
[[nodiscard]] Commands cardCommands();
[[nodiscard]] Commands phoneCommands();
[[nodiscard]] Commands tournamentCommands();

/// --rules, --from and --to.
[[nodiscard]] std::vector<Option> filterOptions();
[[nodiscard]] GameFilter readFilter(Context &context, const Arguments &arguments);

/// Reads the options with which a game or a tournament is started.
[[nodiscard]] Settings readSettings(const Arguments &arguments);

/// Reads words of the form NAME=ENTRY.
[[nodiscard]] std::vector<Entry> readEntries(const Game &game, const QStringList &words);

/// The game, as every command that names one prints it.
[[nodiscard]] Reply gameReply(const GameView &view);
/// As gameReply(), with payments in the JSON `field`, and in the text under `heading`.
[[nodiscard]] Reply replyWithPayments(const GameView &view, const QString &field, const QString &heading,
                                      const std::vector<Payment> &payments);
/// As gameReply(), with the chips to hand back.
[[nodiscard]] Reply correctionReply(const GameView &view);

} // namespace remi::cli
