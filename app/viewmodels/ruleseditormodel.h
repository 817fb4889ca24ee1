#pragma once

#include "app/viewmodels/pagemodel.h"
#include "app/viewmodels/rulesform.h"

namespace remi {

class RulesEditorModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page makes it")
    Q_PROPERTY(remi::RowModel *sections MEMBER m_sections CONSTANT)

public:
    /// Rules with no id are new, and get one from their name.
    RulesEditorModel(Session &session, const RuleSet &rules);

    void refresh() override;

    Q_INVOKABLE void type(const QString &path, const QString &text);
    Q_INVOKABLE void choose(const QString &path, int option);
    Q_INVOKABLE void addItem(const QString &list);
    Q_INVOKABLE void removeItem(const QString &item);
    Q_INVOKABLE void save();

signals:
    /// The field that a refused save is about.
    void faultFound(const QString &path);

private:
    [[nodiscard]] const FormField *fieldAt(const QString &path) const;
    void explain(const Error &error);

    QVariant m_rules;
    std::vector<FormSection> m_form;
    RowModel *m_sections = new RowModel(this);
    /// By path, so that a field is not rewritten under the user's fingers.
    QHash<QString, QString> m_typed;
};

} // namespace remi
