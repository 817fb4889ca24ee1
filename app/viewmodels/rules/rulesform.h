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
};

struct FormSection {
    QString title;
    std::vector<FormField> fields;
    /// The path of the list item that the section is, if it can be removed.
    QString item;
    /// The path of the list that a button after it adds to, and that button's text.
    QString list;
    QString addText;
};

[[nodiscard]] std::vector<FormSection> rulesForm(const QVariant &rules);

[[nodiscard]] QVariant valueAt(const QVariant &root, const QString &path);
[[nodiscard]] QVariant withValueAt(const QVariant &root, const QString &path, const QVariant &value);

[[nodiscard]] QString fieldText(FormField::Kind kind, const QVariant &value);
/// Text that makes no sense stays text, for the rule set's own check to name.
[[nodiscard]] QVariant fieldValue(FormField::Kind kind, const QString &typed);

} // namespace remi
