#pragma once

#include "app/viewmodels/rules/rulesform.h"
#include "app/viewmodels/shell/pagemodel.h"

namespace remi {

struct FormFieldRow {
    QML_VALUE_TYPE(formFieldRow)
    REMI_ROW(FormFieldRow)
    REMI_FIELD(QString, path)
    REMI_FIELD(QString, label)
    REMI_FIELD(QString, typed)
    REMI_FIELD(bool, numeric)
    REMI_FIELD(bool, narrow)
    /// Whether the field takes a whole line of the form.
    REMI_FIELD(bool, wide)
    /// This is empty unless the field is a choice.
    REMI_FIELD(QList<QString>, options)
    REMI_FIELD(int, current)
};

/// Holds a FormSection together with the values of its fields.
struct FormSectionRow {
    QML_VALUE_TYPE(formSectionRow)
    REMI_ROW(FormSectionRow)
    REMI_FIELD(QString, title)
    REMI_FIELD(QList<remi::FormFieldRow>, fields)
    REMI_FIELD(QString, item)
    REMI_FIELD(QString, listPath)
    REMI_FIELD(QString, addText)

    /// A Repeater over the length of `fields` may ask for a field that has just gone, and then gets an empty one.
    Q_INVOKABLE remi::FormFieldRow fieldAt(int index) const { return fields.value(index); }
};

class RulesEditorModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page makes it")
    Q_PROPERTY(remi::ListModel *sections MEMBER m_sections CONSTANT)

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
    /// Names the field that a refused save is about.
    void faultFound(const QString &path);

private:
    [[nodiscard]] const FormField *fieldAt(const QString &path) const;
    void explain(const Error &error);

    QVariant m_rules;
    std::vector<FormSection> m_form;
    ListOf<FormSectionRow> *m_sections = new ListOf<FormSectionRow>(this);
    /// This keeps the text as typed for each path, so that a field is not rewritten while the user types in it.
    QHash<QString, QString> m_typed;
};

} // namespace remi
