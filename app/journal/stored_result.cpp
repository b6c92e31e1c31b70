#include "app/journal/stored_result.h"

#include "app/text/config_text.h"
#include "app/text/json_for_reading.h"
#include "app/text/json_tokens.h"
#include "bridge/base/utf8.h"

#include <QCryptographicHash>
#include <QSet>

using bridge::JsonText;

namespace app {
namespace {

/// Collects the text that a search looks in. Each function returns whether it has added anything.
class DistinctStrings
{
public:
    bool add(QByteArray string)
    {
        string.replace('\0', '\n');
        const qsizetype before = m_seen.size();
        m_seen.insert(qHash(string, 0));
        if (m_seen.size() == before)
            return false;
        m_text += string;
        m_text += '\0';
        return true;
    }

    bool addAllIn(QByteArrayView json)
    {
        using Kind = JsonTokens::Kind;
        bool hasAdded = false;
        for (JsonTokens tokens(json); tokens.next();) {
            if (const Kind kind = tokens.kind();
                kind == Kind::Key || kind == Kind::String || kind == Kind::Literal)
                hasAdded |= add(tokens.text());
        }
        return hasAdded;
    }

    /// Returns what has been added since the last call.
    QByteArray takeText() { return std::exchange(m_text, {}); }

private:
    QSet<size_t> m_seen;
    QByteArray m_text;
};

/// Lists an object's members in their order, but with the one that has REA's findings first.
QList<std::pair<QByteArray, JsonText>> findingsFirst(const JsonText &object)
{
    const JsonText::Members members = object.members();
    QList<std::pair<QByteArray, JsonText>> ordered(members.keyValueBegin(), members.keyValueEnd());
    const auto rank = [](const auto &member) {
        return std::pair(member.first != "normalized_result", member.second.bytes().data());
    };
    std::sort(ordered.begin(), ordered.end(),
              [&rank](const auto &a, const auto &b) { return rank(a) < rank(b); });
    return ordered;
}

QByteArray objectOfMembers(const QList<std::pair<QByteArray, JsonText>> &members)
{
    QByteArrayList written;
    for (const auto &[key, value] : members)
        written.append(ConfigText::compactJson(bridge::decodeUtf8(key)) + ':'
                       + value.bytes().toByteArray());
    return '{' + written.join(',') + '}';
}

/// Returns the parts of a result that each say something new, and adds their strings.
QList<JsonText> distinctParts(const JsonText &result, DistinctStrings &strings)
{
    const JsonText::Members members = result.members();
    const JsonText structured = members["structuredContent"];
    QList<JsonText> parts{structured};
    for (const JsonText &item : members["content"].elements()) {
        const JsonText::Members fields = item.members();
        // A link only repeats an id, and the data of a picture or a sound is no text.
        if (fields.contains("uri") || fields.contains("data"))
            continue;
        const JsonText inner(fields["text"].unquoted());
        if (!fields.contains("text"))
            parts.append(item);
        else if (inner.bytes() != structured.bytes() || inner.bytes().isEmpty())
            parts.append(inner.members().isEmpty() && inner.elements().isEmpty() ? fields["text"]
                                                                                 : inner);
    }
    if (!members.contains("structuredContent") && !members.contains("content"))
        parts = {result};
    QList<JsonText> distinct;
    for (const JsonText &part : std::as_const(parts)) {
        if (strings.addAllIn(part.bytes()))
            distinct.append(part);
    }
    return distinct;
}

QByteArrayList partsWithFindingsFirst(const QByteArray &result)
{
    DistinctStrings strings;
    QByteArrayList parts;
    for (const JsonText &part : distinctParts(JsonText(result), strings)) {
        const auto members = findingsFirst(part);
        parts.append(members.isEmpty() ? part.bytes().toByteArray() : objectOfMembers(members));
    }
    return parts;
}

QByteArray compressed(QByteArrayView bytes)
{
    constexpr int quickLevel = 3;
    QByteArray packed =
        qCompress(reinterpret_cast<const uchar *>(bytes.data()), bytes.size(), quickLevel);
    packed.squeeze();
    return packed;
}

StoredResult storedForm(QByteArrayView json, const QByteArray &text)
{
    StoredResult stored{.body = compressed(json),
                        .text = compressed(text),
                        .terms = QString::fromLatin1(indexTermsOf(text).join(' '))};
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    hash.addData(stored.body);
    hash.addData(stored.text);
    stored.digest = hash.result();
    return stored;
}

QByteArray asStructuredResult(const QByteArray &json)
{
    return R"({"content":[],"structuredContent":)" + json + '}';
}

} // namespace

StoredResult StoredResult::ofReply(const QByteArray &reply)
{
    const JsonText::Members message = JsonText(reply).members();
    return ofResult(message.value("result", message["error"]));
}

StoredResult StoredResult::ofResult(const JsonText &result)
{
    DistinctStrings strings;
    distinctParts(result, strings);
    return storedForm(result.bytes(), strings.takeText());
}

StoredResult StoredResult::ofNote(const QString &note)
{
    DistinctStrings strings;
    strings.add(note.toUtf8());
    return storedForm(R"({"content":[{"type":"text","text":)" + ConfigText::compactJson(note)
                          + "}]}",
                      strings.takeText());
}

std::optional<StoredResult> StoredResult::ofRecord(const QByteArray &record,
                                                   const QByteArray &replyText)
{
    DistinctStrings strings;
    if (replyText.isEmpty()) {
        strings.addAllIn(record);
        return storedForm(asStructuredResult(record), strings.takeText());
    }
    for (const QByteArray &known : replyText.split('\0'))
        strings.add(known);
    strings.takeText();
    QList<std::pair<QByteArray, JsonText>> adding;
    for (const auto &member : findingsFirst(JsonText(record))) {
        if (strings.addAllIn(member.second.bytes()))
            adding.append(member);
    }
    if (adding.isEmpty())
        return std::nullopt;
    return storedForm(asStructuredResult(objectOfMembers(adding)), strings.takeText());
}

QString resultForReading(const QByteArray &result)
{
    QByteArrayList parts = partsWithFindingsFirst(result);
    std::transform(parts.begin(), parts.end(), parts.begin(), jsonForReading);
    return bridge::decodeUtf8(parts.join("\n\n"));
}

QByteArray resultWithoutRepeats(const QByteArray &result)
{
    const QByteArrayList parts = partsWithFindingsFirst(result);
    return parts.size() == 1 ? parts.first() : '[' + parts.join(',') + ']';
}

QByteArrayList indexTermsOf(QByteArrayView text)
{
    QSet<quint32> runs;
    quint32 run = 0;
    qsizetype sinceNul = 0;
    for (const char c : bridge::decodeUtf8(text).toCaseFolded().toUtf8()) {
        run = (run << 8 | static_cast<uchar>(c)) & 0xFF'FFFF;
        sinceNul = c == '\0' ? 0 : sinceNul + 1;
        if (sinceNul >= 3)
            runs.insert(run);
    }
    QByteArrayList terms;
    terms.reserve(runs.size());
    for (const quint32 each : std::as_const(runs))
        terms.append(QByteArray::number(each, 36));
    return terms;
}

} // namespace app
