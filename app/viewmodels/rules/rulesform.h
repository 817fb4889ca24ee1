#pragma once

#include <QStringList>
#include <QVariant>

#include <vector>

// The house-rules form. It edits a rule set's JSON, so that a file and the form pass the same checks.

namespace remi {

struct FormField {
    enum class Kind { Text, Number, Ranks, Contract, Choice };
    /// Such as "rounds[2].deal".
    QString path;
    QString label;
    Kind kind = Kind::Number;
    /// For a choice: what each option is called, and its JSON value.
    QStringList options;
    QVariantList values;
    bool narrow = false;
    /// The form shows this after the label. An error message names the field by its label alone.
    QString hint;
};

struct FormSection {
    QString title;
    std::vector<FormField> fields;
    /// The path of the list item that the section is, if it can be removed.
    QString item;
    /// The path of the list that a button after it adds to, and that button's text.
    QString list;
    QString addText;
    /// The form shows this after the title. An error message names the section by its title alone.
    QString hint;
};

[[nodiscard]] std::vector<FormSection> rulesForm(const QVariant &rules);

[[nodiscard]] QVariant valueAt(const QVariant &root, const QString &path);
[[nodiscard]] QVariant withValueAt(const QVariant &root, const QString &path, const QVariant &value);

[[nodiscard]] QString fieldText(FormField::Kind kind, const QVariant &value);
/// Text that makes no sense stays text, for the rule set's own check to name.
[[nodiscard]] QVariant fieldValue(FormField::Kind kind, const QString &typed);

} // namespace remi
