#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace bridge {

constexpr int outlineDepth = 4;

/// One value of an outline. It points into the text that was outlined.
struct JsonNode
{
    std::string_view key;
    QByteArrayView token; ///< A scalar as written, or the opening bracket. Empty if absent.
    std::vector<JsonNode> members;
    bool hasOtherMembers = false;
    qsizetype at = 0; ///< Of the token in the text.

    /// The member of that name, or an absent node.
    const JsonNode &operator[](std::string_view name) const;

    bool exists() const { return !token.isEmpty(); }
    bool isObject() const { return token.startsWith('{'); }
    bool isString() const { return token.startsWith('"'); }
    bool is(QByteArrayView literal) const { return token == literal; }

    /// A string's value, or nothing for any other type.
    QString text() const;
    std::optional<double> number() const;
};

/// Reads the members named in `keys`, `outlineDepth` objects deep, and skips all else without
/// checking its grammar. Of repeated keys the last counts, as in JavaScript. May reallocate `text`.
std::optional<JsonNode> outlineObject(QByteArray &text, std::span<const std::string_view> keys);

/// The text of the first `most` elements of a valid, trimmed JSON array.
QList<QByteArray> splitArray(QByteArray &text, qsizetype most);

} // namespace bridge
