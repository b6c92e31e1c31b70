#include "app/rea/evidence/record.h"

#include "bridge/base/fixed_limits.h"

#include <QSet>

#include <limits>

using bridge::JsonText;

namespace app::rea {
namespace {

constexpr QByteArrayView evidenceIdPrefix("ev_");
constexpr qsizetype evidenceIdLength = evidenceIdPrefix.size() + 64;

bool startsWithEvidenceId(QByteArrayView text)
{
    const auto isHexDigit = [](char c) { return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f'); };
    return text.size() >= evidenceIdLength && text.startsWith(evidenceIdPrefix)
           && std::all_of(text.begin() + evidenceIdPrefix.size(), text.begin() + evidenceIdLength,
                          isHexDigit);
}

QByteArrayList stringsOf(const JsonText &array)
{
    QByteArrayList strings;
    for (const JsonText &element : array.elements())
        strings.append(element.unquoted());
    return strings;
}

} // namespace

std::optional<Record> Record::read(const JsonText &json)
{
    constexpr qsizetype longestParameters = 300;
    const JsonText::Members members = json.members();
    const QByteArray id = members["evidence_id"].unquoted();
    if (id.isEmpty())
        return std::nullopt;
    const JsonText::Members subject = members["subject"].members();
    const bool isRea6 = members.contains("evidence_format");
    const QByteArray text = json.minified();
    return Record{{.id = id,
                   .format = isRea6 ? EvidenceFormat::Rea6 : EvidenceFormat::Rea3,
                   .sample = subject[isRea6 ? "identity" : "digest"]["sha256"].unquoted(),
                   .path = subject["local_path"].unquoted(),
                   .operation = members["operation"].unquoted(),
                   .parameters = members["parameters"].minified().left(longestParameters),
                   .links = stringsOf(members["evidence_links"]),
                   .bytes = text.size(),
                   .nodes = mostNodesIn(text)},
                  text};
}

std::optional<Revision> Revision::read(const JsonText &json)
{
    const JsonText::Members members = json.members();
    Revision revision{.unknownId = members["unknown_id"].unquoted(),
                      .number = members["revision"].bytes().toLongLong(),
                      .digest = members["revision_digest"].unquoted(),
                      .previousDigest = members["previous_revision_digest"].unquoted(),
                      .records = stringsOf(members["supporting_evidence_ids"])
                                 + stringsOf(members["contradicting_evidence_ids"])
                                 + stringsOf(members["mutation_evidence_ids"])
                                 + stringsOf(members["resolution"]["evidence_ids"])};
    if (revision.unknownId.isEmpty() || revision.digest.isEmpty())
        return std::nullopt;
    for (const JsonText &relationship : members["relationships"].elements())
        revision.related.append(relationship["unknown_id"].unquoted());
    revision.text = json.minified();
    return revision;
}

ReplyEvidence ReplyEvidence::read(const QByteArray &reply)
{
    const JsonText content = JsonText(reply)["result"]["structuredContent"];
    const JsonText::Members members = content.members();
    ReplyEvidence found{.mentioned = evidenceIdsIn(reply, std::numeric_limits<qsizetype>::max())};
    if (members.contains("normalized_result"))
        found.record = Record::read(content);
    else if (members.contains("evidence_id"))
        found.ownId = members["evidence_id"].unquoted();
    else
        found.revision = Revision::read(members["result"]);
    return found;
}

FetchedRecord FetchedRecord::read(const QByteArray &reply)
{
    const JsonText::Members message = JsonText(reply).members();
    const QByteArrayView code = message["error"]["code"].bytes();
    if (code == "-32601")
        return {Outcome::NoSuchMethod};
    // MCP has had both codes for a resource that doesn't exist.
    if (code == "-32002" || code == "-32602")
        return {Outcome::NotHeld};

    const JsonText::Members result = message["result"].members();
    const JsonText filtered = result["structuredContent"]["result"]["records"];
    if (filtered.isArray() && filtered.elements().isEmpty())
        return {Outcome::NotHeld};
    const std::optional<Record> record = Record::read(
        filtered.isArray() ? filtered.elements().value(0)
                           : JsonText(result["contents"].elements().value(0)["text"].unquoted()));
    return record ? FetchedRecord{Outcome::Found, *record} : FetchedRecord();
}

std::optional<ProgramRun> ProgramRun::in(const QByteArray &result)
{
    const JsonText::Members content = JsonText(result)["structuredContent"].members();
    const JsonText::Members capture =
        content.value("normalized_result", content["result"]).members();
    if (!capture["frames"].isArray() || !capture["exit"].isObject())
        return std::nullopt;
    ProgramRun run{.exit = capture["exit"].minified()};
    for (const JsonText &frame : capture["frames"].elements())
        run.output += frame["data"].unquoted();
    return run;
}

QString engineIn(const QByteArray &record)
{
    // One of REA's own workflows names the engine that it has asked in its profile.
    const JsonText::Members members = JsonText(record).members();
    const JsonText asked =
        members["analysis_profile"]["parameters"]["upstream_analysis_profile"]["provider"];
    const JsonText::Members provider = (asked.isObject() ? asked : members["provider"]).members();
    return QString::fromUtf8(provider.value("name", provider["id"]).unquoted().left(100) + ' '
                             + provider["version"].unquoted().left(100))
        .trimmed();
}

QByteArrayList evidenceIdsIn(QByteArrayView message, qsizetype most)
{
    const std::string_view text(message.data(), message.size());
    QByteArrayList ids;
    QSet<QByteArrayView> seen;
    for (size_t at = text.find("ev_"); at != std::string_view::npos && ids.size() < most;
         at = text.find("ev_", at + 1)) {
        const QByteArrayView rest = message.sliced(static_cast<qsizetype>(at));
        if (!startsWithEvidenceId(rest) || seen.contains(rest.first(evidenceIdLength)))
            continue;
        seen.insert(rest.first(evidenceIdLength));
        ids.append(rest.first(evidenceIdLength).toByteArray());
    }
    return ids;
}

bool mayNameEvidence(QByteArrayView reply)
{
    return reply.size() > bridge::limits::smallMessage || reply.contains(evidenceIdPrefix);
}

QByteArray idAtEndOf(QByteArrayView reply)
{
    constexpr QByteArrayView member(R"("evidence_uri":"rea://evidence/)");
    const QByteArrayView end = reply.last(std::min<qsizetype>(reply.size(), 2048));
    const qsizetype at = end.lastIndexOf(member);
    if (at < 0 || !startsWithEvidenceId(end.sliced(at + member.size())))
        return {};
    return end.sliced(at + member.size(), evidenceIdLength).toByteArray();
}

qint64 mostNodesIn(QByteArrayView json)
{
    // Every value but the outermost follows one of these characters.
    return 1 + std::count_if(json.begin(), json.end(), [](char c) {
               return c == ',' || c == '[' || c == '{';
           });
}

} // namespace app::rea
