#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

/// Converts between a struct and JSON in both directions, from one list of its members' names. The
/// host writes a report with this, and the command line reads it back to print it.
///
/// To make a struct convertible, specialise `Members` with a `visit(value, member)` that calls
/// `member("json_name", value.field)` for each field. An empty string or optional becomes null.
namespace app::control::json {

template <typename T>
struct Members;

template <typename T>
inline constexpr bool isOptional = false;
template <typename T>
inline constexpr bool isOptional<std::optional<T>> = true;
template <typename T>
inline constexpr bool isList = false;
template <typename T>
inline constexpr bool isList<QList<T>> = true;

template <typename T>
QJsonValue write(const T &value)
{
    if constexpr (std::is_same_v<T, QString>) {
        return value.isEmpty() ? QJsonValue() : value;
    } else if constexpr (std::is_arithmetic_v<T>) {
        return value;
    } else if constexpr (isOptional<T>) {
        return value ? write(*value) : QJsonValue();
    } else if constexpr (isList<T>) {
        QJsonArray array;
        for (const auto &item : value)
            array.append(write(item));
        return array;
    } else {
        QJsonObject object;
        Members<T>::visit(value, [&object](const char *name, const auto &field) {
            object.insert(QLatin1StringView(name), write(field));
        });
        return object;
    }
}

template <typename T>
T read(const QJsonValue &json)
{
    if constexpr (std::is_same_v<T, QString>) {
        return json.toString();
    } else if constexpr (std::is_same_v<T, bool>) {
        return json.toBool();
    } else if constexpr (std::is_arithmetic_v<T>) {
        return json.toInteger();
    } else if constexpr (isOptional<T>) {
        return json.isNull() || json.isUndefined() ? T() : T(read<typename T::value_type>(json));
    } else if constexpr (isList<T>) {
        T list;
        for (const QJsonValue item : json.toArray())
            list.append(read<typename T::value_type>(item));
        return list;
    } else {
        T value;
        Members<T>::visit(value, [&json]<typename Field>(const char *name, Field &field) {
            field = read<Field>(json[QLatin1StringView(name)]);
        });
        return value;
    }
}

} // namespace app::control::json
