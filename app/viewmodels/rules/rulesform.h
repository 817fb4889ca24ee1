#pragma once

#include <QStringList>
#include <QVariant>

#include <vector>

// The house-rules form edits a rule set's JSON, so that a file and the form pass the same checks.

namespace remi {

struct FormField {
    enum class Kind { Text, Number, Ranks, Contract, Choice };
    /// This is the field's place in the JSON, such as "rounds[2].deal".
    QString path;
    QString label;
    Kind kind = Kind::Number;
    /// For a choice, these hold what each option is called and its JSON value.
    QStringList options;
    QVariantList values;
    bool narrow = false;
    /// The form shows this after the label. An error message names the field by its label alone.
    QString hint;
};

struct FormSection {
    QString title;
    std::vector<FormField> fields;
    /// If the section can be removed, this is the path of its item in a list.
    QString item;
    /// If a button follows the section, these are the path of the list that it adds to, and its text.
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
