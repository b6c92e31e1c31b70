#include "app/text/config_text.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/base/utf8.h"
#include "bridge/protocol/json_grammar.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <optional>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {
namespace {

constexpr QByteArrayView byteOrderMark("\xEF\xBB\xBF");
constexpr QByteArrayView jsonSpace(" \t\r\n");

qsizetype endOfString(const QByteArray &text, qsizetype at)
{
    for (++at; at < text.size() && text[at] != '"';)
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at + 1, text.size());
}

qsizetype skipOver(const QByteArray &text, qsizetype at, QByteArrayView set = jsonSpace)
{
    while (at < text.size() && set.contains(text[at]))
        ++at;
    return at;
}

/// Replaces the byte order mark and the comments with spaces. The length stays the same, so an
/// offset means the same place in the result as in the original.
QByteArray blankComments(QByteArray text)
{
    const auto blank = [&text](qsizetype from, qsizetype to) {
        std::fill(text.begin() + from, text.begin() + to, ' ');
        return to;
    };
    for (qsizetype at = text.startsWith(byteOrderMark) ? blank(0, 3) : 0; at < text.size();) {
        const QByteArrayView rest = QByteArrayView(text).sliced(at);
        if (rest.startsWith('"'))
            at = endOfString(text, at);
        else if (rest.startsWith("//"))
            at = blank(at, at
                               + (std::find_if(rest.begin(), rest.end(),
                                               [](char c) { return c == '\r' || c == '\n'; })
                                  - rest.begin()));
        else if (const qsizetype end = rest.startsWith("/*") ? rest.indexOf("*/", 2) : -1; end >= 0)
            at = blank(at, at + end + 2);
        else
            ++at;
    }
    return text;
}

QByteArray blankTrailingCommas(QByteArray text)
{
    char before = ',';
    for (qsizetype at = 0; (at = skipOver(text, at)) < text.size();) {
        const char c = text.at(at);
        const qsizetype next = skipOver(text, c == '"' ? endOfString(text, at) : at + 1);
        if (c == ',' && !QByteArrayView("{[,").contains(before) && next < text.size()
            && QByteArrayView("}]").contains(text.at(next)))
            text[at] = ' ';
        before = c;
        at = next;
    }
    return text;
}

/// Edits JSON that may have comments and trailing commas. A new member is put first in its object,
/// because no other member has to change then.
class JsonConfig : public ConfigText
{
public:
    QJsonValue get(const Path &path) const override
    {
        const Found found = find(path);
        return found.depth == path.size() && found.member.end > 0 ? valueOf(found.member)
                                                                  : QJsonValue::Undefined;
    }

    int lineOf(const Path &path) const override { return lineAt(find(path).member.begin); }

protected:
    Result<> load() override
    {
        m_bare = blankComments(m_bytes);
        m_strict = blankTrailingCommas(m_bare);
        const qsizetype start = skipOver(m_bare, 0);
        qsizetype stoppedAt = 0;
        if (start == m_bare.size())
            return {};
        if (bridge::checkJson(m_strict, bridge::limits::jsonDepth, &stoppedAt)
            != bridge::JsonVerdict::Valid)
            return failureAt(stoppedAt, ConfigText::trText("not valid JSON"));
        if (m_bare[start] != '{')
            return failureAt(start, ConfigText::trText("a JSON object was expected"));
        return {};
    }

    Result<QByteArray> with(const Path &path, const QJsonValue &value) const override
    {
        const Found found = find(path);
        const Member &at = found.member;
        QJsonValue nested = value;
        for (qsizetype depth = path.size() - 1; depth > found.depth; --depth)
            nested = QJsonObject{{path[depth], nested}};

        QByteArray edited = m_bytes;
        if (at.end == 0) {
            const bool needsBreak =
                !m_bytes.isEmpty() && !m_bytes.endsWith('\n') && m_bytes != byteOrderMark;
            return edited + (needsBreak ? newline() : "")
                   + serialize(QJsonObject{{path.first(), nested}}, ""_ba) + newline();
        }
        if (found.depth == path.size())
            return edited.replace(at.value, at.end - at.value,
                                  serialize(value, indentIfFirstOnLine(at.begin)));
        const bool isElement =
            m_bare[at.value] == '[' && nested[u"id"].toString() == path[found.depth];
        if (m_bare[at.value] != '{' && !isElement)
            return failureAt(at.value, ConfigText::trText("a JSON object was expected"));

        const QList<Member> siblings = membersOf(at.value);
        const qsizetype lineEnd = skipOver(m_bare, at.value + 1, " \t");
        std::optional<QByteArray> indent;
        if (m_bare[lineEnd] == '\r' || m_bare[lineEnd] == '\n')
            indent = siblings.isEmpty() ? indentOfLine(at.value) + indentUnit()
                                        : indentOfLine(siblings.first().begin);
        const QByteArray member = (isElement ? ""_ba : compactJson(path[found.depth]) + ": ")
                                  + serialize(nested, indent) + (siblings.isEmpty() ? "" : ",");
        return indent ? edited.insert(lineEnd, newline() + *indent + member)
                      : edited.insert(at.value + 1, member);
    }

    QByteArray without(const Path &path) const override
    {
        const Member member = find(path).member;
        const qsizetype comma = member.commaAfter >= 0 ? member.commaAfter : member.commaBefore;
        QByteArray edited = m_bytes;
        if (comma >= member.end)
            edited.remove(comma, 1);
        qsizetype begin = member.begin;
        const std::optional<QByteArray> indent = indentIfFirstOnLine(begin);
        if (indent && (edited.at(member.end) == '\r' || edited.at(member.end) == '\n')) {
            begin -= indent->size();
            begin -= m_bytes.first(begin).endsWith(newline()) ? newline().size() : 1;
        }
        edited.remove(begin, member.end - begin);
        return comma >= 0 && comma < member.end ? edited.remove(comma, 1) : edited;
    }

    std::pair<qsizetype, qsizetype> spanOf(const Path &path) const override
    {
        const Member member = find(path).member;
        return {member.value, member.end - member.value};
    }

private:
    struct Member
    {
        qsizetype begin = 0;
        qsizetype value = 0;
        qsizetype end = 0; ///< It is 0 if the file has no root object.
        qsizetype commaBefore = -1;
        qsizetype commaAfter = -1;
    };

    /// The deepest member along a path that exists, and how many of the path's keys lead to it.
    struct Found
    {
        Member member;
        qsizetype depth = 0;
    };

    qsizetype endOfValue(qsizetype at) const
    {
        int depth = 0;
        do {
            const char c = m_bare[at];
            depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
            at = c == '"' ? endOfString(m_bare, at) : at + 1;
        } while (at < m_bare.size()
                 && (depth > 0 || !QByteArrayView(",}] \t\r\n").contains(m_bare[at])));
        return at;
    }

    QList<Member> membersOf(qsizetype open) const
    {
        QList<Member> members;
        for (qsizetype at = skipOver(m_bare, open + 1); m_bare[at] != '}' && m_bare[at] != ']';) {
            Member member{at, m_bare[open] == '{'
                                  ? skipOver(m_bare, endOfString(m_bare, at), ": \t\r\n")
                                  : at};
            member.end = endOfValue(member.value);
            member.commaBefore = members.isEmpty() ? -1 : members.last().commaAfter;
            at = skipOver(m_bare, member.end);
            if (m_bare[at] == ',') {
                member.commaAfter = at;
                at = skipOver(m_bare, at + 1);
            }
            members.append(member);
        }
        return members;
    }

    QJsonValue valueOf(const Member &member) const
    {
        const QByteArray value = m_strict.sliced(member.value, member.end - member.value);
        return bridge::decodeJson('[' + value + ']')[0];
    }

    QString nameOf(const Member &member) const
    {
        if (member.begin == member.value)
            return valueOf(member)[u"id"].toString();
        return valueOf({.value = member.begin, .end = endOfString(m_bare, member.begin)})
            .toString();
    }

    Found find(const Path &path) const
    {
        const qsizetype root = skipOver(m_bare, 0);
        if (root == m_bare.size())
            return {};
        Found found{{root, root, m_bare.lastIndexOf('}') + 1}};
        for (;
             found.depth < path.size() && QByteArrayView("{[").contains(m_bare[found.member.value]);
             ++found.depth) {
            // If a key is repeated, its last occurrence counts.
            const QList<Member> members = membersOf(found.member.value);
            const auto next =
                std::find_if(members.rbegin(), members.rend(),
                             [&](const Member &each) { return nameOf(each) == path[found.depth]; });
            if (next == members.rend())
                break;
            found.member = *next;
        }
        return found;
    }

    QByteArray indentOfLine(qsizetype at) const
    {
        const qsizetype start = m_bytes.lastIndexOf('\n', at) + 1;
        return m_bytes.sliced(start, skipOver(m_bytes, start, " \t") - start);
    }

    std::optional<QByteArray> indentIfFirstOnLine(qsizetype at) const
    {
        const QByteArray indent = indentOfLine(at);
        const qsizetype lineEnd = at - indent.size() - 1;
        return lineEnd >= 0 && lineEnd == m_bytes.lastIndexOf('\n', at) ? std::optional(indent)
                                                                        : std::nullopt;
    }

    QByteArray indentUnit() const
    {
        const Member root = find({}).member;
        const QByteArray unit =
            root.end == 0 ? ""_ba : indentOfLine(membersOf(root.value).value(0).begin);
        return unit.isEmpty() ? "  "_ba : unit;
    }

    /// Returns `value` as JSON text. If `indent` isn't given, the text is all on one line.
    QByteArray serialize(const QJsonValue &value, const std::optional<QByteArray> &indent) const
    {
        const QJsonObject object = value.toObject();
        if (!indent || object.isEmpty())
            return compactJson(value);
        const QByteArray inner = *indent + indentUnit();
        QByteArrayList members;
        for (auto member = object.begin(); member != object.end(); ++member)
            members.append(newline() + inner + compactJson(member.key()) + ": "
                           + serialize(member.value(), inner));
        return '{' + members.join(',') + newline() + *indent + '}';
    }

    QByteArray m_bare;   ///< `m_bytes` with its comments replaced by spaces.
    QByteArray m_strict; ///< `m_bytes` with its comments and trailing commas replaced by spaces.
};

} // namespace

std::unique_ptr<ConfigText> makeJsonText()
{
    return std::make_unique<JsonConfig>();
}

} // namespace app
