#include "app/text/json_tree.h"

#include "app/text/json_tokens.h"
#include "bridge/base/find_text.h"
#include "bridge/base/utf8.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace app {

namespace {

constexpr int itemsInRange = 1000;

JsonTree::Kind kindOf(JsonTokens::Kind token)
{
    switch (token) {
    case JsonTokens::Kind::ObjectStart:
        return JsonTree::Kind::Object;
    case JsonTokens::Kind::ArrayStart:
        return JsonTree::Kind::Array;
    case JsonTokens::Kind::String:
        return JsonTree::Kind::String;
    default:
        return JsonTree::Kind::Literal;
    }
}

QString textOfToken(QByteArrayView json)
{
    JsonTokens tokens(json);
    return tokens.next() ? bridge::decodeUtf8(tokens.text()) : QString();
}

} // namespace

JsonTree::JsonTree(QByteArray json)
    : m_json(std::move(json))
{
    readValues();
    m_valueCount = static_cast<int>(m_nodes.size());
    linkChildren();
    for (Node node = root; node < m_valueCount; ++node) {
        if (childCount(node) > itemsInRange)
            addRanges(node);
    }
    findListings();
}

void JsonTree::readValues()
{
    using Token = JsonTokens::Kind;
    std::vector<Node> open;
    Span key;
    for (JsonTokens tokens(m_json); tokens.next() && (m_nodes.empty() || !open.empty());) {
        const Span span{static_cast<quint32>(tokens.bytes().data() - m_json.constData()),
                        static_cast<quint32>(tokens.bytes().size())};
        if (tokens.kind() == Token::Key) {
            key = span;
        } else if (tokens.kind() != Token::End) {
            const Kind kind = kindOf(tokens.kind());
            Entry entry{.key = std::exchange(key, {}), .value = span, .kind = kind};
            if (!open.empty())
                std::tie(entry.parent, entry.row) =
                    std::pair(open.back(), m_nodes[open.back()].childCount++);
            if (kind < Kind::Range)
                open.push_back(static_cast<Node>(m_nodes.size()));
            m_nodes.push_back(entry);
        } else if (!open.empty()) {
            Span &whole = m_nodes[open.back()].value;
            whole.size = span.start + 1 - whole.start;
            open.pop_back();
        }
    }
    if (m_nodes.empty())
        m_nodes.emplace_back();
}

void JsonTree::linkChildren()
{
    m_children.resize(m_valueCount - 1);
    int next = 0;
    for (Node node = root; node < m_valueCount; ++node) {
        m_nodes[node].firstChild = std::exchange(next, next + childCount(node));
        if (node != root)
            m_children[m_nodes[parent(node)].firstChild + row(node)] = node;
    }
}

void JsonTree::addRanges(Node node)
{
    const Entry whole = m_nodes[node];
    m_nodes[node].firstChild = static_cast<int>(m_children.size());
    m_nodes[node].childCount = 0;
    for (int first = 0; first < whole.childCount; first += itemsInRange) {
        const auto range = static_cast<Node>(m_nodes.size());
        m_nodes.push_back({.parent = node,
                           .row = m_nodes[node].childCount++,
                           .firstChild = whole.firstChild + first,
                           .childCount = std::min(itemsInRange, whole.childCount - first),
                           .kind = Kind::Range});
        m_children.push_back(range);
        for (int place = 0; place < childCount(range); ++place) {
            Entry &item = m_nodes[child(range, place)];
            std::tie(item.parent, item.row) = std::pair(range, place);
        }
    }
}

void JsonTree::findListings()
{
    // A sample's own strings often have a line end or two, and are no code.
    static const QRegularExpression namesCode(
        u"code|assembly|source|decomp|listing|result$|^text$|^$"_s);
    constexpr qsizetype longText = 1000;
    constexpr qsizetype manyLines = 8;
    QSet<QByteArrayView> seen;
    for (Node node = root; node < m_valueCount; ++node) {
        const QByteArrayView bytes = bytesOf(m_nodes[node].value);
        if (kind(node) != Kind::String || (bytes.size() <= longText && !bytes.contains("\\n"))
            || seen.contains(bytes))
            continue;
        const qsizetype lines =
            bytes.size() > longText ? manyLines : value(node).trimmed().count(u'\n') + 1;
        if (lines >= manyLines || (lines > 1 && name(node).contains(namesCode))) {
            seen.insert(bytes);
            m_listings.append(node);
        }
    }
}

int JsonTree::itemCount(Node node) const
{
    const int last = childCount(node) - 1;
    return last >= 0 && kind(child(node, last)) == Kind::Range
               ? last * itemsInRange + childCount(child(node, last))
               : last + 1;
}

int JsonTree::numberOf(Node node) const
{
    return row(node) + (kind(parent(node)) == Kind::Range ? row(parent(node)) * itemsInRange : 0);
}

QString JsonTree::name(Node node) const
{
    if (kind(node) == Kind::Range)
        return u"%1 – %2"_s.arg(numberOf(child(node, 0)))
            .arg(numberOf(child(node, childCount(node) - 1)));
    if (node == root || m_nodes[node].key.size > 0)
        return textOfToken(bytesOf(m_nodes[node].key));
    return QString::number(numberOf(node));
}

QString JsonTree::value(Node node) const
{
    if (kind(node) == Kind::Range) {
        const Entry &first = m_nodes[child(node, 0)];
        const Span last = m_nodes[child(node, childCount(node) - 1)].value;
        const quint32 start = first.key.size > 0 ? first.key.start : first.value.start;
        return (first.key.size > 0 ? u"{%1}"_s : u"[%1]"_s)
            .arg(bridge::decodeUtf8(bytesOf({start, last.start + last.size - start})));
    }
    const QByteArrayView bytes = bytesOf(m_nodes[node].value);
    return kind(node) == Kind::String ? textOfToken(bytes) : bridge::decodeUtf8(bytes);
}

QString JsonTree::startOfValue(Node node, qsizetype bytes) const
{
    const QByteArrayView whole = bytesOf(m_nodes[node].value);
    if (whole.size() <= bytes)
        return kind(node) == Kind::Range ? QString() : value(node);
    // The start of a string is no JSON, so its escapes stay as they were written.
    return bridge::decodeUtf8(whole.first(bytes).sliced(kind(node) == Kind::String ? 1 : 0)) + u'…';
}

QString JsonTree::titleOf(Node listing) const
{
    constexpr qsizetype longest = 80;
    const Node holder = parent(listing);
    const auto memberOf = [this](Node object, const QString &key) {
        for (int place = 0;
             kind(object) == Kind::Object && place < std::min(childCount(object), 32); ++place) {
            if (name(child(object, place)) == key)
                return child(object, place);
        }
        return root;
    };
    for (const QString &key : {u"name"_s, u"procedure"_s, u"address"_s}) {
        Node beside = memberOf(holder, key);
        if (beside != root && kind(beside) == Kind::Object)
            beside = memberOf(beside, u"name"_s);
        if (beside != root && beside != listing && kind(beside) == Kind::String)
            return startOfValue(beside, longest) + u": "_s + name(listing).left(longest);
    }
    return name(listing).left(longest);
}

std::optional<JsonTree::Place> JsonTree::find(const QString &text, Place after) const
{

    for (int step = 0; step <= m_valueCount && !text.isEmpty(); ++step) {
        const Node node = (after.node + step) % m_valueCount;
        const qsizetype from = step == 0 ? after.offset + 1 : -1;
        if (from < 0 && bridge::holdsText(textOfToken(bytesOf(m_nodes[node].key)), text))
            return Place{node, -1};
        const qsizetype at = kind(node) > Kind::Range
                                 ? bridge::findText(value(node), text, std::max<qsizetype>(from, 0))
                                 : -1;
        if (at >= 0)
            return Place{node, at};
    }
    return std::nullopt;
}

} // namespace app
