#pragma once

#include "bridge/base/text.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>

#include <functional>
#include <optional>

/// A report is the JSON that a command's handler writes, and that the command line reads back to
/// print it. Each field is declared once, for both directions, so renaming one can't leave the
/// printing behind. Programs rely on the JSON, so fields are only ever added.
///
///     struct RuleReport : Report<RuleRow>
///     {
///         using Report::Report;
///         REPORT_FIELD(OrNull, caseName, "case", source.caseName);
///     };
namespace app::control {

/// A string that is null in the JSON while it is empty.
struct OrNull : QString
{
    explicit OrNull(const QString &text = {})
        : QString(text)
    {
    }
    explicit OrNull(const bridge::Text &text)
        : QString(text.english())
    {
    }

    QString orElse(const QString &fallback) const { return isEmpty() ? fallback : QString(*this); }
};

/// The JSON that a report is read back from.
struct Received
{
    QJsonObject object;
};

template <typename T, template <typename...> typename Template>
inline constexpr bool isA = false;
template <template <typename...> typename Template, typename... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template <typename T>
QJsonValue toJson(const T &value);
template <typename T>
T fromJson(const QJsonValue &json);

/// Converts a plain struct that has to come back as itself, because the window's code prints it.
/// Such a struct has a function `listMembers(value, member)` in this namespace, which calls
/// `member("json_name", value.field)` for each field. An empty string becomes null.
struct Members
{
    QJsonObject object;
    bool isReading = false;

    template <typename T>
    void operator()(const char *name, T &value)
    {
        const QLatin1StringView key(name);
        if (isReading)
            value = fromJson<T>(object.value(key));
        else
            object.insert(key,
                          toJson(std::conditional_t<std::is_same_v<T, QString>, OrNull, T>(value)));
    }
};

template <typename T>
QJsonValue toJson(const T &value)
{
    if constexpr (std::is_same_v<T, OrNull>) {
        return value.isEmpty() ? QJsonValue() : QJsonValue(value);
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        return value.toString(Qt::ISODateWithMs);
    } else if constexpr (std::is_convertible_v<T, QJsonValue>) {
        return value;
    } else if constexpr (isA<T, std::optional>) {
        return value ? toJson(*value) : QJsonValue();
    } else if constexpr (isA<T, QList>) {
        QJsonArray array;
        for (const auto &item : value)
            array.append(toJson(item));
        return array;
    } else if constexpr (std::is_constructible_v<T, Received>) {
        return value.json();
    } else {
        T copy = value;
        Members members;
        listMembers(copy, members);
        return members.object;
    }
}

template <typename T>
T fromJson(const QJsonValue &json)
{
    if constexpr (std::is_base_of_v<QString, T>) {
        return T(json.toString());
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        return QDateTime::fromString(json.toString(), Qt::ISODateWithMs);
    } else if constexpr (std::is_same_v<T, QJsonValue>) {
        return json;
    } else if constexpr (std::is_same_v<T, QJsonObject>) {
        return json.toObject();
    } else if constexpr (std::is_arithmetic_v<T>) {
        return json.toVariant().value<T>();
    } else if constexpr (isA<T, std::optional>) {
        return json.isNull() || json.isUndefined() ? T()
                                                   : T(fromJson<typename T::value_type>(json));
    } else if constexpr (isA<T, QList>) {
        T list;
        for (const QJsonValue item : json.toArray())
            list.append(fromJson<typename T::value_type>(item));
        return list;
    } else if constexpr (std::is_constructible_v<T, Received>) {
        return T(Received{json.toObject()});
    } else {
        T value;
        Members members{json.toObject(), true};
        listMembers(value, members);
        return value;
    }
}

/// Converts a map into a JSON object, with `convert` applied to each value.
template <typename T, typename Convert = std::identity>
QJsonObject objectOf(const QMap<QString, T> &map, Convert convert = {})
{
    QJsonObject object;
    for (const auto &[name, value] : map.asKeyValueRange())
        object.insert(name, toJson(convert(value)));
    return object;
}

/// Converts a value into a report or a field, and a list of values into a list of them.
template <typename To, typename From>
To reportOf(const From &value)
{
    if constexpr (isA<To, QList>)
        return To(value.begin(), value.end());
    else
        return static_cast<To>(value);
}

/// The base of a report that is written from a `Source`.
template <typename Source>
class Report
{
public:
    /// `json` may hold members that no field describes, such as those of REA's own report.
    explicit Report(Source from, QJsonObject json = {})
        : source(std::move(from))
        , m_json(std::move(json))
    {
    }
    explicit Report(Received received)
        : m_json(std::move(received.object))
        , m_isReceived(true)
    {
    }

    const QJsonObject &json() const { return m_json; }

protected:
    /// `compute` gives the field's value, or nothing to leave the field out of the JSON.
    template <typename T, typename Compute>
    T field(QLatin1StringView name, Compute compute)
    {
        const std::optional<T> value = m_isReceived ? std::nullopt : compute();
        if (!value)
            return fromJson<T>(m_json.value(name));
        m_json.insert(name, toJson(*value));
        return *value;
    }

    Source source{}; ///< It is empty in a report that was received, so only fields may use it.

private:
    QJsonObject m_json;
    bool m_isReceived = false;
};

} // namespace app::control

// NOLINTBEGIN(bugprone-macro-parentheses): a type can't stand in parentheses.
/// Like `REPORT_FIELD`, for a field that is left out of the JSON unless `condition` holds.
#define REPORT_FIELD_IF(condition, Type, member, name, ...)                                        \
    Type member = field<Type>(QLatin1StringView(name), [&] {                                       \
        return (condition)                                                                         \
                   ? std::optional<Type>(std::in_place, app::control::reportOf<Type>(__VA_ARGS__)) \
                   : std::nullopt;                                                                 \
    })
// NOLINTEND(bugprone-macro-parentheses)

/// Declares a member of a report, with its name in the JSON and its value. The value is an
/// expression that is evaluated only when the report is written.
#define REPORT_FIELD(Type, member, name, ...) REPORT_FIELD_IF(true, Type, member, name, __VA_ARGS__)
