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

/// One value of an outline, which is the part of a JSON object that `outlineObject` reads. It
/// points into the text that was outlined.
struct JsonNode
{
    std::string_view key;
    /// A scalar as it was written, or a container's opening bracket. It is empty if the value is
    /// absent.
    QByteArrayView token;
    std::vector<JsonNode> members;
    bool hasOtherMembers = false;
    qsizetype at = 0; ///< The token's offset in the text.

    /// Returns the member of that name, or a node whose `exists` is false.
    const JsonNode &operator[](std::string_view name) const;

    bool exists() const { return !token.isEmpty(); }
    bool isObject() const { return token.startsWith('{'); }
    bool isString() const { return token.startsWith('"'); }
    bool is(QByteArrayView literal) const { return token == literal; }

    /// Returns a string's value, or an empty string for any other type.
    QString text() const;
    std::optional<double> number() const;
};

/// Reads the members named in `keys`, `outlineDepth` objects deep, and skips all else without
/// checking its grammar. If a key is repeated, the last one counts, as in JavaScript. It may
/// reallocate `text`.
std::optional<JsonNode> outlineObject(QByteArray &text, std::span<const std::string_view> keys);

/// Returns the text of the first `most` elements of a JSON array, which must be valid and trimmed.
QList<QByteArray> splitArray(QByteArray &text, qsizetype most);

} // namespace bridge
