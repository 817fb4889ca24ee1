#include "model/book/questions.h"

#include "model/base/words.h"

namespace remi {

QString Question::text() const
{
    if (options[0].value.isEmpty())
        return title;
    const auto described = [](const Option &option) {
        QStringList outcomes{option.result, QString(option.money).replace('\n', ", ")};
        outcomes.removeAll(QString());
        return outcomes.isEmpty() ? option.value : option.value + " (" + outcomes.join("; ") + ')';
    };
    const QString both = kind == Kind::Repeat ? "%1. %2." : Tr::tr("Here: %1. In the file: %2.");
    return about + ' ' + title + ' ' + both.arg(described(options[0]), described(options[1]));
}

Prefer Asker::whichStands(const QString &id, const Wording &wording)
{
    m_hasAsked = true;
    if (m_answers.prefer)
        return *m_answers.prefer;
    return ask(id, wording, Question::Kind::Conflict, Remedy::SayWhichStands) == 1 ? Prefer::Theirs : Prefer::Mine;
}

Repeats Asker::oneOrTwo(const QString &id, const Wording &wording)
{
    m_hasAsked = true;
    if (m_answers.repeats)
        return *m_answers.repeats;
    return ask(id, wording, Question::Kind::Repeat, Remedy::SayIfRepeat) == 1 ? Repeats::Both : Repeats::One;
}

std::optional<int> Asker::ask(const QString &id, const Wording &wording, Question::Kind kind, Remedy remedy)
{
    Question question = wording();
    question.id = id;
    question.kind = kind;
    question.remedy = remedy;
    if (m_answers.chosen.contains(id))
        question.answer = m_answers.chosen[id];
    else
        ++m_unanswered;
    return m_questions.emplace_back(std::move(question)).answer;
}

} // namespace remi
