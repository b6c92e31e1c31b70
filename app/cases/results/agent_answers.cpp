#include "app/cases/results/agent_answers.h"

#include "app/cases/results/agent_tool_list.h"
#include "app/cases/results/case_overview.h"
#include "app/cases/results/small_answer.h"
#include "app/rea/tools/call_roles.h"
#include "app/rea/versions.h"
#include "bridge/base/find_text.h"
#include "bridge/protocol/envelope.h"

using namespace Qt::StringLiterals;
using bridge::JsonText;
using bridge::Message;
using bridge::Result;

namespace app::agent_answers {
namespace {

bridge::Failure refusal(const QString &why)
{
    return bridge::failure(bridge::ErrorCode::InvalidArgument, why);
}

} // namespace

Result<QJsonObject> search(const JournalReader &journal, const QString &caseName,
                           const QJsonObject &arguments, const bridge::AgentTools::Asker &asker,
                           const bridge::Target &sample)
{
    constexpr qint64 moreThanFit = 20;
    constexpr qsizetype bytesForField = 1000;
    ResultSearch wanted{arguments[u"text"].toString(),
                        caseName,
                        sample.hash,
                        sample.hash.isEmpty() ? sample.path : QString(),
                        {},
                        moreThanFit};
    if (arguments[u"before"].isDouble())
        wanted.before = arguments[u"before"].toInteger();
    return journal.search(wanted).map([&asker](const QList<SearchHit> &hits) {
        QJsonObject fields{{u"matches"_s, QJsonArray()}};
        if (!asker.keepsResults)
            fields.insert(u"incomplete"_s,
                          u"The user has turned the keeping of results off in this case."_s);
        for (const SearchHit &hit : hits) {
            QJsonObject more = fields;
            more.insert(u"matches"_s, fields[u"matches"].toArray() << small_answer::withStringsCut(
                                          hit.toJson(), bytesForField));
            more.insert(u"next_before"_s, hit.id);
            if (small_answer::roomBeside(more) < 0)
                return fields;
            fields = more;
        }
        if (hits.size() < moreThanFit)
            fields.remove(u"next_before");
        return fields;
    });
}

Result<QJsonObject> pageOf(const Reading &reading, const QJsonObject &arguments)
{
    constexpr qsizetype leadIn = 200;
    constexpr qsizetype bytesForField = 400;
    const auto &[row, text] = reading;
    qsizetype offset = arguments[u"offset"].toInteger();
    if (offset > text.size())
        return refusal(u"This result ends at the offset %1."_s.arg(text.size()));
    // The fields that are filled in last take their room now.
    QJsonObject fields{{u"id"_s, row.id},
                       {u"text"_s, QString()},
                       {u"next_offset"_s, text.size()},
                       {u"length"_s, text.size()}};
    if (row.isImported())
        fields.insert(u"imported"_s, true);
    if (offset == 0 && !row.tool.isEmpty())
        fields.insert(u"call"_s, small_answer::withStringsCut({{u"tool"_s, row.tool},
                                                               {u"arguments"_s, row.arguments},
                                                               {u"target"_s, row.target}},
                                                              bytesForField));
    if (const QString wanted = arguments[u"find"].toString(); !wanted.isEmpty()) {
        const qsizetype at = bridge::findText(text, wanted, offset);
        if (at < 0)
            return refusal(
                u"This result doesn't have that text from the offset %1 on."_s.arg(offset));
        offset = std::max(offset, at - leadIn);
    }
    if (offset > 0 && offset < text.size() && text[offset].isLowSurrogate())
        --offset;
    const qsizetype end = offset
                          + small_answer::fittingLength(QStringView(text).sliced(offset),
                                                        small_answer::roomBeside(fields));
    fields.insert(u"text"_s, text.sliced(offset, end - offset));
    fields.insert(u"next_offset"_s, end);
    if (end == text.size())
        fields.remove(u"next_offset");
    return fields;
}

Result<QJsonObject> addNote(const QString &journalFile, const QString &caseName,
                            const QJsonObject &arguments, const bridge::AgentTools::Asker &asker,
                            const bridge::Target &sample)
{
    if (!asker.keepsJournal)
        return refusal(u"The user has turned this case's journal off, so it keeps no notes."_s);
    // A client chooses its own name, and mustn't pass for the user.
    const QString name = asker.client.name.trimmed();
    const bool isFitName = !name.isEmpty() && name.compare(Notes::user, Qt::CaseInsensitive) != 0;
    Notes::Draft draft{.caseName = caseName,
                       .author = isFitName ? name : u"agent"_s,
                       .session = asker.client.sessionId,
                       .text = arguments[u"text"].toString(),
                       .hashStart = sample.hash,
                       .usualTarget = sample.path.isEmpty()
                                          ? bridge::Target{asker.sample.path, asker.sample.hash}
                                          : sample};
    for (const QJsonValue id : arguments[u"cites"].toArray())
        draft.cites.append(id.toInteger());
    return JournalDatabase::open(journalFile)
        .and_then([&](const auto &journal) -> Result<QJsonObject> {
            for (const QJsonValue id : arguments[u"evidence_ids"].toArray()) {
                const Result<QList<JournalEntry>> rows =
                    journal->rowsWithEvidence(caseName, id.toString(), 1);
                if (!rows)
                    return bridge::failure(rows.error());
                if (rows->isEmpty())
                    return refusal(
                        u"This case has no result with the Evidence id %1."_s.arg(id.toString()));
                draft.cites.append(rows->first().id);
            }
            return Notes(*journal).add(draft).map(noteForAgent);
        });
}

Result<Message> carriedCall(const Message &call)
{
    const JsonText::Members params = JsonText(call.bytes)["params"].members();
    const JsonText::Members given = params["arguments"].members();
    const auto member = [](const char *name, const JsonText &value) {
        return value.isObject() ? R"(,")" + QByteArray(name) + R"(":)" + value.bytes().toByteArray()
                                : QByteArray();
    };
    const bridge::ClientInput input = bridge::readClientInput(
        R"({"jsonrpc":"2.0","id":)" + call.id.token + R"(,"method":"tools/call","params":{"name":)"
        + given["tool"].bytes().toByteArray()
        + member("arguments", given["arguments"].isObject() ? given["arguments"] : JsonText("{}"))
        + member("_meta", params["_meta"]) + "}}");
    if (!input.flaw.isEmpty() || input.messages.size() != 1)
        return refusal(u"The tool's name or its arguments can't be read."_s);
    const Message &carried = input.messages.first();
    if (rea::purposeOf(carried) != bridge::Purpose::Query || rea::closesTarget(carried.name)
        || rea::isEdit(carried.name) || rea::discardsEvidence(carried.name)
        || agent_tools::has(carried.name))
        return refusal(u"%1 can't run \"%2\", which isn't one of REA's analysis tools."_s.arg(
            agent_tools::query, carried.name));
    return carried;
}

} // namespace app::agent_answers
