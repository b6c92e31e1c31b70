#include "bridge/protocol/json_outline.h"

#include "bridge/base/utf8.h"

#include <simdjson.h>

#include <algorithm>
#include <cmath>

namespace bridge {
namespace {

namespace ondemand = simdjson::ondemand;

/// Opens a text with simdjson. Small texts reuse one parser per thread. A large text gets a parser
/// of its own, because a parser's buffers grow with the text and would stay allocated.
class Reader
{
public:
    bool open(QByteArray &text)
    {
        constexpr qsizetype smallText = qsizetype{64} * 1024;
        thread_local ondemand::parser kept;
        const auto padded = text.size() + static_cast<qsizetype>(simdjson::SIMDJSON_PADDING);
        text.reserve(padded);
        ondemand::parser &parser = text.size() <= smallText ? kept : m_own;
        return !parser.iterate(text.constData(), text.size(), padded).get(document);
    }

    ondemand::document document;

private:
    ondemand::parser m_own;
};

/// Resolves the escapes of a JSON string. simdjson's own function refuses a lone surrogate, which a
/// QString can hold.
QString unescape(QByteArrayView raw)
{
    constexpr QByteArrayView letters("bfnrt");
    constexpr QByteArrayView controls("\b\f\n\r\t");
    QString text;
    for (qsizetype at = raw.indexOf('\\'); at >= 0 && at + 1 < raw.size(); at = raw.indexOf('\\')) {
        text += decodeUtf8(raw.first(at));
        const char letter = raw[at + 1];
        raw = raw.sliced(at + 2);
        if (letter == 'u' && raw.size() >= 4) {
            text += QChar(raw.first(4).toUShort(nullptr, 16));
            raw = raw.sliced(4);
        } else {
            const qsizetype known = letters.indexOf(letter);
            text += QLatin1Char(known < 0 ? letter : controls[known]);
        }
    }
    return text + decodeUtf8(raw);
}

/// Returns the entry of `keys` that equals the JSON string starting at `raw`, or an empty view.
std::string_view knownKey(const char *raw, std::span<const std::string_view> keys)
{
    qsizetype size = 0;
    while (raw[size] != '"')
        size += raw[size] == '\\' ? 2 : 1;
    QByteArrayView name(raw, size);
    QByteArray unescaped;
    if (name.contains('\\')) {
        unescaped = unescape(name).toUtf8();
        name = unescaped;
    }
    const auto found = std::ranges::find(keys, std::string_view(name.data(), name.size()));
    return found == keys.end() ? std::string_view() : *found;
}

bool readMembers(ondemand::object object, std::span<const std::string_view> keys, int depth,
                 JsonNode &parent)
{
    for (auto entry : object) {
        ondemand::field field;
        if (std::move(entry).get(field))
            return false;
        JsonNode node{.key = knownKey(field.key().raw(), keys)};
        if (node.key.empty()) {
            parent.hasOtherMembers = true;
            continue;
        }
        node.token = QByteArrayView(field.value().raw_json_token()).trimmed();
        if (node.isObject() && depth < outlineDepth) {
            ondemand::object inner;
            if (field.value().get_object().get(inner) || !readMembers(inner, keys, depth + 1, node))
                return false;
        }
        std::erase_if(parent.members, [&](const JsonNode &old) { return old.key == node.key; });
        parent.members.push_back(std::move(node));
    }
    return true;
}

void locate(JsonNode &parent, const char *text)
{
    for (JsonNode &node : parent.members) {
        node.at = node.token.data() - text;
        locate(node, text);
    }
}

} // namespace

const JsonNode &JsonNode::operator[](std::string_view name) const
{
    static const JsonNode absent;
    const auto found = std::find_if(members.begin(), members.end(),
                                    [name](const JsonNode &node) { return node.key == name; });
    return found == members.end() ? absent : *found;
}

QString JsonNode::text() const
{
    return isString() && token.size() >= 2 ? unescape(token.sliced(1, token.size() - 2))
                                           : QString();
}

std::optional<double> JsonNode::number() const
{
    bool isNumber = false;
    const double value = token.toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<JsonNode> outlineObject(QByteArray &text, std::span<const std::string_view> keys)
{
    Reader reader;
    ondemand::object object;
    JsonNode root{.token = "{"};
    if (!reader.open(text) || reader.document.get_object().get(object)
        || !readMembers(object, keys, 1, root))
        return std::nullopt;
    locate(root, text.constData());
    const bool atEnd = reader.document.current_location().error() == simdjson::OUT_OF_BOUNDS;
    return atEnd ? std::optional(std::move(root)) : std::nullopt;
}

QList<QByteArray> splitArray(QByteArray &text, qsizetype most)
{
    Reader reader;
    ondemand::array array;
    if (!reader.open(text) || reader.document.get_array().get(array))
        return {};

    // An element reaches to the comma before the next one, or to the closing bracket.
    QList<QByteArray> elements;
    const char *start = nullptr;
    const auto close = [&](const char *next) {
        if (start)
            elements.append(
                QByteArrayView(start, next).trimmed().chopped(1).trimmed().toByteArray());
        start = next;
    };
    for (auto entry : array) {
        std::string_view token;
        if (entry.raw_json_token().get(token))
            return {};
        close(token.data());
        if (elements.size() == most)
            return elements;
    }
    close(text.constData() + text.size());
    return elements;
}

} // namespace bridge
