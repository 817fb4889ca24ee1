#include "app/display/rowjson.h"

#include <QMetaProperty>

namespace remi {
namespace {

void addFields(QJsonObject &json, const QMetaObject &type, const void *row)
{
    for (int index = 0; index < type.propertyCount(); ++index) {
        const QMetaProperty field = type.property(index);
        const QVariant value = field.readOnGadget(row);
        if (const QMetaObject *innerType = value.metaType().metaObject()) {
            addFields(json, *innerType, value.constData());
        } else if (value.typeId() >= QMetaType::User) {
            QJsonArray rows;
            for (const QVariant &item : value.value<QVariantList>())
                rows << rowToJson(*item.metaType().metaObject(), item.constData());
            json[field.name()] = rows;
        } else {
            json[field.name()] = QJsonValue::fromVariant(value);
        }
    }
}

} // namespace

QJsonObject rowToJson(const QMetaObject &type, const void *row)
{
    QJsonObject json;
    addFields(json, type, row);
    return json;
}

} // namespace remi
