#pragma once

#include "app/viewmodels/rules/rulesmodel.h"

namespace remi {

/// Lists every game that Remi can score: the presets and the house rules.
class RuleSetsModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The home page makes it")
    REMI_LIST(RulesRow, games)

public:
    explicit RuleSetsModel(Session &session) : PageModel(Page::RuleSets, session) {}

    void refresh() override;

    // These take a row of `games`.
    Q_INVOKABLE void play(int index);
    Q_INVOKABLE void read(int index);
    Q_INVOKABLE void copy(int index);
    Q_INVOKABLE void edit(int index);
    Q_INVOKABLE void remove(int index);
    Q_INVOKABLE void saveFile(int index, bool blankSheet);
    Q_INVOKABLE void addFile();

private:
    void add(const File &file);

    std::vector<RuleSet> m_all;
};

} // namespace remi
