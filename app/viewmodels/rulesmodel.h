#pragma once

#include "app/viewmodels/pagemodel.h"

namespace remi {

/// A rule set as a tile or a line in a list.
[[nodiscard]] QVariantMap rulesRow(const RuleSet &rules);
/// Three cards that stand for the game.
[[nodiscard]] QStringList emblemOf(const RuleSet &rules);

class RulesModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page makes it")
    Q_PROPERTY(QString title MEMBER m_title CONSTANT)
    Q_PROPERTY(QString summary MEMBER m_summary CONSTANT)
    Q_PROPERTY(QList<QString> emblem MEMBER m_emblem CONSTANT)
    Q_PROPERTY(bool meldsScore MEMBER m_meldsScore CONSTANT)
    Q_PROPERTY(remi::RowModel *values MEMBER m_values CONSTANT)
    Q_PROPERTY(remi::RowModel *contracts MEMBER m_contracts CONSTANT)
    Q_PROPERTY(remi::RowModel *sections MEMBER m_sections CONSTANT)

public:
    RulesModel(Session &session, const RuleSet &rules);

private:
    QString m_title;
    QString m_summary;
    QStringList m_emblem;
    bool m_meldsScore;
    RowModel *m_values = new RowModel(this);
    RowModel *m_contracts = new RowModel(this);
    RowModel *m_sections = new RowModel(this);
};

} // namespace remi
