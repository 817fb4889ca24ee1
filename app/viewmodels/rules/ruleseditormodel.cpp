#include "app/viewmodels/rules/ruleseditormodel.h"

#include "model/base/fielderror.h"
#include "model/rules/houserules.h"
#include "model/rules/rulesjson.h"

namespace remi {

RulesEditorModel::RulesEditorModel(Session &session, const RuleSet &rules)
    : PageModel(Page::RulesEditor, session), m_rules(rulesToJson(rules).toVariantMap())
{
}

void RulesEditorModel::refresh()
{
    m_form = rulesForm(m_rules);
    QList<FormSectionRow> sections;
    for (const FormSection &section : m_form) {
        QList<FormFieldRow> fields;
        for (const FormField &field : section.fields) {
            const QVariant value = valueAt(m_rules, field.path);
            fields << FormFieldRow{.path = field.path,
                                   .label = field.hint.isEmpty() ? field.label : field.label + ": " + field.hint,
                                   .typed = m_typed.value(field.path, fieldText(field.kind, value)),
                                   .numeric = field.kind == FormField::Kind::Number,
                                   .narrow = field.narrow,
                                   .wide = field.path == "name" || field.kind == FormField::Kind::Choice,
                                   .options = field.options,
                                   .current = indexOf(field.values, value)};
        }
        sections << FormSectionRow{.title =
                                       section.hint.isEmpty() ? section.title : section.title + ". " + section.hint,
                                   .fields = fields,
                                   .item = section.item,
                                   .listPath = section.list,
                                   .addText = section.addText};
    }
    m_sections->assign(sections);
}

const FormField *RulesEditorModel::fieldAt(const QString &path) const
{
    for (const FormSection &section : m_form) {
        if (const FormField *field = findBy(section.fields, path, &FormField::path))
            return field;
    }
    return nullptr;
}

void RulesEditorModel::type(const QString &path, const QString &text)
{
    if (const FormField *field = fieldAt(path)) {
        m_typed[path] = text;
        m_rules = withValueAt(m_rules, path, fieldValue(field->kind, text));
        refresh();
    }
}

void RulesEditorModel::choose(const QString &path, int option)
{
    if (const FormField *field = fieldAt(path)) {
        m_rules = withValueAt(m_rules, path, field->values.value(option));
        refresh();
    }
}

void RulesEditorModel::addItem(const QString &list)
{
    QVariantList items = valueAt(m_rules, list).toList();
    items << (list == "rounds" ? items.last() : QVariantMap{{"name", ""}});
    m_rules = withValueAt(m_rules, list, items);
    refresh();
}

void RulesEditorModel::removeItem(const QString &item)
{
    const QString list = item.section('[', 0, 0);
    QVariantList items = valueAt(m_rules, list).toList();
    items.removeAt(item.section('[', 1).chopped(1).toInt());
    m_rules = withValueAt(m_rules, list, items);
    m_typed.clear();
    refresh();
}

void RulesEditorModel::explain(const Error &error)
{
    // An error can be about one item of a field that is a list, or about a list that the form shows as many fields.
    const auto isWithin = [](const QString &path, const QString &list) { return (path + '[').startsWith(list + '['); };
    for (const FormSection &section : m_form) {
        for (const FormField &field : section.fields) {
            if (!isWithin(error.field, field.path) && !isWithin(field.path, error.field))
                continue;
            m_session.showError({error.code, fieldMessage(section.title + " › " + field.label, reasonOf(error))});
            emit faultFound(field.path);
            return;
        }
    }
    m_session.showError(error);
}

void RulesEditorModel::save()
{
    const auto known = allRules(m_session.store());
    if (!m_session.accept(known))
        return;
    QJsonObject json = QJsonObject::fromVariantMap(m_rules.toMap());
    if (json["id"].toString().isEmpty())
        json["id"] = freeRulesId(json["name"].toString(), *known);
    const auto rules = houseRulesFrom(json);
    if (!rules)
        explain(rules.error());
    else if (m_session.accept(saveHouseRules(m_session.store(), *rules)))
        back();
}

} // namespace remi
