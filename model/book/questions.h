#pragma once

#include "model/base/error.h"
#include "model/base/ids.h"

#include <QHash>
#include <QStringList>

#include <array>
#include <functional>
#include <optional>

namespace remi {

/// Whose form stands where the one that arrives differs from the one that is stored.
enum class Prefer { Mine, Theirs };
/// Whether something that arrives and looks like something stored is that, or another.
enum class Repeats { One, Both };

struct ImportAnswers {
    /// These two answer every question of their kind.
    std::optional<Prefer> prefer;
    std::optional<Repeats> repeats;
    /// This holds the option that was chosen for single questions, by their ids.
    QHash<QString, int> chosen;
    /// Each pair is a player's name in what arrives, and the name that they go by here.
    QList<std::pair<QString, QString>> same;
};

/// What must be answered before anything is stored.
struct Question {
    enum class Kind { Conflict, Repeat };

    struct Option {
        QString value;
        /// These two say what the option does to the game's winner and to the money, with a line for each debt.
        QString result;
        QString money;
    };

    QString title;
    QString about;
    /// These are in the order of Prefer, or of Repeats. A question about a sheet has only its title.
    std::array<Option, 2> options;
    Kind kind = Kind::Conflict;
    Remedy remedy = Remedy::None;
    QString id;
    std::optional<int> answer;

    /// Puts all of it into sentences.
    [[nodiscard]] QString text() const;
};

/// Gives a merge its answers, and lists its questions. One that has no answer yet is taken as if nothing were to
/// change, so that the merge can go on and find the others.
class Asker
{
public:
    using Wording = std::function<Question()>;

    /// Whatever the merge itself decides or is told becomes part of `change`.
    Asker(ImportAnswers answers, ChangeId change) : m_answers(std::move(answers)), m_change(change) {}

    [[nodiscard]] Prefer whichStands(const QString &id, const Wording &wording);
    [[nodiscard]] Repeats oneOrTwo(const QString &id, const Wording &wording);

    [[nodiscard]] ChangeId change() const { return m_change; }
    [[nodiscard]] const ImportAnswers &answers() const { return m_answers; }
    /// It leaves out those that an answer for their whole kind has settled.
    [[nodiscard]] const std::vector<Question> &questions() const { return m_questions; }
    [[nodiscard]] bool hasAsked() const { return m_hasAsked; }
    [[nodiscard]] int unanswered() const { return m_unanswered; }

private:
    std::optional<int> ask(const QString &id, const Wording &wording, Question::Kind kind, Remedy remedy);

    ImportAnswers m_answers;
    ChangeId m_change;
    std::vector<Question> m_questions;
    int m_unanswered = 0;
    bool m_hasAsked = false;
};

} // namespace remi
