#pragma once

#include "model/base/fielderror.h"
#include "model/base/lists.h"
#include "model/base/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <optional>
#include <vector>

namespace remi {

/// Stands for one place in a JSON document. Reading a value of the wrong kind throws a Fault that names the place.
class JsonField
{
public:
    struct Fault {
        QString message;
        QString path;
    };

    explicit JsonField(QJsonValue value, QString path = {}) : m_value(std::move(value)), m_path(std::move(path)) {}

    [[noreturn]] void refuse(const QString &reason) const { throw Fault{fieldMessage(m_path, reason), m_path}; }

    [[nodiscard]] bool isMissing() const { return m_value.isUndefined() || m_value.isNull(); }

    /// Names the place, as in "rounds[2].deal".
    [[nodiscard]] const QString &path() const { return m_path; }

    [[nodiscard]] QJsonObject object() const { return m_value.toObject(); }

    [[nodiscard]] JsonField operator[](const QString &key) const
    {
        if (!isMissing() && !m_value.isObject())
            refuse(Tr::tr("must be an object, in { }."));
        return JsonField(m_value[key], m_path.isEmpty() ? key : m_path + '.' + key);
    }

    [[nodiscard]] QStringList unknownKeys(const QStringList &known) const
    {
        QStringList keys = object().keys();
        keys.removeIf([&](const QString &key) { return known.contains(key); });
        return keys;
    }

    /// Refuses a field that is not listed, since a misspelt one would be ignored in silence.
    void allowOnly(const QStringList &keys) const
    {
        if (const QStringList unknown = unknownKeys(keys); !unknown.isEmpty())
            (*this)[unknown.first()].refuse(Tr::tr("is not a field. The fields here are %1.").arg(listed(keys)));
    }

    /// JSON holds whole numbers exactly up to 2⁵³, so the bounds must lie within that.
    [[nodiscard]] qint64 largeNumber(qint64 least, qint64 most) const
    {
        const double value = m_value.toDouble();
        if (!m_value.isDouble() || value < static_cast<double>(least) || value > static_cast<double>(most) ||
            value != std::trunc(value))
            refuse(Tr::tr("must be a whole number from %1 to %2.").arg(numberText(least), numberText(most)));
        return static_cast<qint64>(value);
    }

    [[nodiscard]] int number(int least, int most) const { return static_cast<int>(largeNumber(least, most)); }

    [[nodiscard]] std::optional<int> optionalNumber(int least, int most) const
    {
        return isMissing() ? std::nullopt : std::optional(number(least, most));
    }

    [[nodiscard]] bool flag() const
    {
        if (!isMissing() && !m_value.isBool())
            refuse(Tr::tr("must be true or false."));
        return m_value.toBool();
    }

    [[nodiscard]] QString text() const
    {
        if (!m_value.isString())
            refuse(Tr::tr("must be text, in quotes."));
        return m_value.toString();
    }

    /// Reads one of `choices`, as the enum that lists them in the same order.
    template <typename Enum>
    [[nodiscard]] Enum choice(const QStringList &choices) const
    {
        const auto index = choices.indexOf(m_value.toString());
        if (index < 0)
            refuse(Tr::tr("must be one of %1.").arg('"' + choices.join("\", \"") + '"'));
        return static_cast<Enum>(index);
    }

    [[nodiscard]] std::vector<JsonField> items(int most) const
    {
        if (!isMissing() && !m_value.isArray())
            refuse(Tr::tr("must be a list, in [ ]."));
        const QJsonArray array = m_value.toArray();
        if (array.size() > most)
            refuse(Tr::tr("can hold %n item(s) at most.", nullptr, most));
        std::vector<JsonField> fields;
        for (const auto &item : array)
            fields.emplace_back(item, m_path + '[' + QString::number(fields.size()) + ']');
        return fields;
    }

    /// Reads a list of up to `count` whole numbers.
    [[nodiscard]] std::vector<int> numbers(int count, int least, int most) const
    {
        std::vector<int> values;
        for (const JsonField &item : items(count))
            values.push_back(item.number(least, most));
        return values;
    }

private:
    QJsonValue m_value;
    QString m_path;
};

/// Parses a user's JSON file, or a piece of one that starts on `firstLine`. The error names the line.
[[nodiscard]] inline Result<QJsonObject> parseObject(const QByteArray &json, ErrorCode code, int firstLine = 1)
{
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(json, &fault);
    if (fault.error != QJsonParseError::NoError)
        return fail(code, Tr::tr("Line %1 is not valid JSON: %2.")
                              .arg(numberText(json.left(fault.offset).count('\n') + firstLine), fault.errorString()));
    if (!document.isObject())
        return fail(code, Tr::tr("The file must hold one JSON object, in { }."));
    return document.object();
}

/// Gives the fields of `to` that `from` does not hold with the same value.
[[nodiscard]] inline QJsonObject fieldsThatDiffer(const QJsonObject &from, QJsonObject to)
{
    for (const QString &key : from.keys()) {
        if (to.value(key) == from.value(key))
            to.remove(key);
    }
    return to;
}

[[nodiscard]] inline std::optional<int> optionalInt(const QJsonValue &value)
{
    return value.isDouble() ? std::optional(value.toInt()) : std::nullopt;
}

[[nodiscard]] inline std::optional<bool> optionalBool(const QJsonValue &value)
{
    return value.isBool() ? std::optional(value.toBool()) : std::nullopt;
}

template <typename T>
[[nodiscard]] QJsonValue jsonOrNull(const std::optional<T> &value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

[[nodiscard]] inline QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

template <typename List, typename Encode = std::identity>
[[nodiscard]] QJsonArray jsonArray(const List &list, Encode encode = {})
{
    return mapped<QJsonArray>(list, encode);
}

} // namespace remi
