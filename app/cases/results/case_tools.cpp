#include "app/cases/results/case_tools.h"

#include "app/cases/evidence/case_archive.h"
#include "app/cases/results/agent_tool_list.h"
#include "app/cases/results/case_overview.h"
#include "app/cases/results/evidence_index.h"
#include "app/cases/results/small_answer.h"
#include "app/cases/samples/sample_files.h"
#include "app/journal/journal_reader.h"
#include "app/journal/journal_writer.h"
#include "app/platform/files.h"
#include "app/rea/tools/call_roles.h"
#include "app/rea/versions.h"
#include "bridge/base/utf8.h"
#include "bridge/protocol/envelope.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using bridge::JsonText;
using bridge::Message;
using bridge::Result;

namespace app {
namespace {

using Asker = bridge::AgentTools::Asker;

bridge::Failure refusalForAgent(const QString &why)
{
    return bridge::failure(bridge::ErrorCode::InvalidArgument, why);
}

/// A sample as an agent has named it. One of the two members is empty.
struct NamedSample
{
    NamedSample(const QString &text, const QString &folder)
    {
        // Few files have such a name, and "./" before it makes it a path.
        static const QRegularExpression hashShape(uR"(\A[0-9a-fA-F]{8,64}\z)"_s);
        if (text.contains(hashShape))
            hashStart = text.toLower();
        else if (!text.isEmpty())
            path = QDir::cleanPath(QDir(folder).filePath(text));
    }

    QString hashStart;
    QString path;
};

Result<QJsonObject> searchForAgent(const JournalReader &journal, const QString &caseName,
                                   const QJsonObject &arguments, const Asker &asker)
{
    constexpr qint64 moreThanFit = 20;
    constexpr qsizetype bytesForField = 1000;
    const NamedSample sample(arguments[u"sample"].toString(), asker.folder);
    ResultSearch search{arguments[u"text"].toString(),
                        caseName,
                        sample.hashStart,
                        sample.path.isEmpty() ? QString() : realPath(sample.path),
                        {},
                        moreThanFit};
    if (arguments[u"before"].isDouble())
        search.before = arguments[u"before"].toInteger();
    return journal.search(search).map([](const QList<SearchHit> &hits) {
        QJsonObject fields{{u"matches"_s, QJsonArray()}};
        for (const SearchHit &hit : hits) {
            QJsonObject more{
                {u"matches"_s, fields[u"matches"].toArray()
                                   << small_answer::withStringsCut(hit.toJson(), bytesForField)},
                {u"next_before"_s, hit.id}};
            if (small_answer::roomBeside(more) < 0)
                return fields;
            fields = more;
        }
        if (hits.size() < moreThanFit)
            fields.remove(u"next_before");
        return fields;
    });
}

Result<QJsonObject> resultForAgent(const JournalReader &journal, const QString &caseName,
                                   const QJsonObject &arguments)
{
    return journal.result(arguments[u"id"].toInteger(), caseName)
        .and_then([&](const RowResult &found) -> Result<QJsonObject> {
            constexpr qsizetype leadIn = 200;
            const QString text = found.forReading();
            qsizetype offset = arguments[u"offset"].toInteger();
            if (offset > text.size())
                return refusalForAgent(u"This result ends at the offset %1."_s.arg(text.size()));
            if (const QString wanted = arguments[u"find"].toString(); !wanted.isEmpty()) {
                const qsizetype at = text.indexOf(wanted, offset, Qt::CaseInsensitive);
                if (at < 0)
                    return refusalForAgent(
                        u"This result doesn't have that text from the offset %1 on."_s.arg(offset));
                offset = std::max(offset, at - leadIn);
            }
            if (offset > 0 && offset < text.size() && text[offset].isLowSurrogate())
                --offset;
            // The place of the later fields is taken now, so that they count.
            QJsonObject fields{{u"id"_s, found.row.id},
                               {u"text"_s, QString()},
                               {u"next_offset"_s, text.size()},
                               {u"length"_s, text.size()}};
            if (arguments[u"offset"].toInteger() == 0)
                fields.insert(u"call"_s,
                              small_answer::withStringsCut({{u"tool"_s, found.row.tool},
                                                            {u"arguments"_s, found.row.arguments},
                                                            {u"target"_s, found.row.target}},
                                                           400));
            const qsizetype length = small_answer::fittingLength(QStringView(text).sliced(offset),
                                                                 small_answer::roomBeside(fields));
            fields.insert(u"text"_s, text.sliced(offset, length));
            fields.insert(u"next_offset"_s, offset + length < text.size()
                                                ? QJsonValue(offset + length)
                                                : QJsonValue(QJsonValue::Undefined));
            return fields;
        });
}

Result<QJsonObject> addNoteOfAgent(const QString &journalFile, const QString &caseName,
                                   const QJsonObject &arguments, const Asker &asker)
{
    if (!asker.keepsJournal)
        return refusalForAgent(
            u"The user has turned this case's journal off, so it keeps no notes."_s);
    // A client chooses its own name, and mustn't pass for the user.
    const QString name = asker.client.name.trimmed();
    const bool isFitName = !name.isEmpty() && name.compare(Notes::user, Qt::CaseInsensitive) != 0;
    Notes::Draft draft{.caseName = caseName,
                       .author = isFitName ? name : u"agent"_s,
                       .session = asker.client.sessionId,
                       .text = arguments[u"text"].toString(),
                       .usualTarget = {asker.sample.path, asker.sample.hash}};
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
                    return refusalForAgent(
                        u"This case has no result with the Evidence id %1."_s.arg(
                            id.toString().left(100)));
                draft.cites.append(rows->first().id);
            }
            return Notes(*journal).add(draft).map(noteForAgent);
        });
}

/// Returns the call that a call of `case_query` carries. No byte of its arguments is changed.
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
        return refusalForAgent(u"The tool's name or its arguments can't be read."_s);
    const Message &carried = input.messages.first();
    if (rea::purposeOf(carried) != bridge::Purpose::Query || rea::closesTarget(carried.name)
        || rea::isEdit(carried.name) || rea::discardsEvidence(carried.name)
        || agent_tools::has(carried.name))
        return refusalForAgent(
            u"%1 runs only those of REA's tools that read, and \"%2\" isn't one. Call that tool itself."_s
                .arg(agent_tools::query, carried.name));
    return carried;
}

Result<QJsonObject> checkedArguments(const Message &call)
{
    const QJsonValue arguments = bridge::decodeJson(call.bytes)[u"params"][u"arguments"];
    return agent_tools::checkArguments(call.name, arguments).map([&arguments] {
        return arguments.toObject();
    });
}

} // namespace

CaseTools::CaseTools(QString caseName, std::function<QString()> caseFolder, CaseArchive &archive,
                     JournalWriter &journal)
    : m_caseName(std::move(caseName))
    , m_caseFolder(std::move(caseFolder))
    , m_archive(archive)
    , m_journal(journal)
{
}

QByteArray CaseTools::listing() const
{
    return QJsonDocument(agent_tools::descriptions())
        .toJson(QJsonDocument::Compact)
        .sliced(1)
        .chopped(1);
}

QString CaseTools::instruction() const
{
    return agent_tools::instruction();
}

bool CaseTools::has(const QString &tool) const
{
    return agent_tools::has(tool);
}

bool CaseTools::carriesQuery(const QString &tool) const
{
    return tool == agent_tools::query;
}

void CaseTools::answer(const Message &call, const Asker &asker, QObject *context,
                       const Done<QJsonObject> &done)
{
    const auto run = [this, tool = call.name, asker, context](const QJsonObject &arguments) {
        if (tool == agent_tools::overview)
            return overview(arguments, asker, context);
        return inBackground(context, [=, file = m_journal.file(), name = m_caseName] {
            if (tool == agent_tools::note)
                return addNoteOfAgent(file, name, arguments, asker);
            const JournalReader journal(file, true);
            return tool == agent_tools::search ? searchForAgent(journal, name, arguments, asker)
                                               : resultForAgent(journal, name, arguments);
        });
    };
    const auto check = [call, context](bool) {
        return inBackground(context, [call] { return checkedArguments(call); });
    };
    // The agent may be asking about the reply that it has only just been given.
    QFuture<bool> upToDate =
        asker.keepsJournal
            ? awaitIndexing(m_caseName, m_archive, asker.keepsResults, m_journal, context)
            : m_journal.flush(context);
    mapValue(andThen(upToDate.then(check).unwrap(), run), small_answer::resultWith).then(done);
}

Task<QJsonObject> CaseTools::overview(const QJsonObject &arguments, const Asker &asker,
                                      QObject *context) const
{
    const auto read = [file = m_journal.file(), name = m_caseName, folder = m_caseFolder()] {
        const Result<CaseOverview> found =
            !pathExists(file) ? CaseOverview()
                              : JournalDatabase::open(file).and_then([&name](const auto &journal) {
                                    return CaseOverview::read(*journal, name);
                                });
        return found.map([&folder](const CaseOverview &overview) {
            return std::pair(overview, realPath(folder));
        });
    };
    const QJsonObject current{{u"path"_s, asker.sample.path},
                              {u"sha256"_s, JournalEntry::textOrNull(asker.sample.hash)}};
    const QJsonObject head{{u"case"_s, m_caseName},
                           {u"sample"_s, asker.sample.isNone()
                                             ? QJsonValue()
                                             : small_answer::withStringsCut(current, 1000)}};
    const qsizetype offset = arguments[u"offset"].toInteger();
    return andThen(inBackground(context, read),
                   [=, &archive = m_archive](const std::pair<CaseOverview, QString> &found) {
                       const auto complete = [=, &archive] {
                           return archive.samples()
                               .samples(found.second)
                               .map([&](const QList<KnownSample> &known) {
                                   CaseOverview overview = found.first;
                                   overview.addSamples(known, found.second);
                                   if (EvidenceDatabase *evidence =
                                           pathExists(archive.folders().store)
                                               ? archive.storedDatabase().value_or(nullptr)
                                               : nullptr)
                                       overview.keepCurrentEvidence(*evidence);
                                   return overview.page(head, offset);
                               });
                       };
                       return futureOf<Result<QJsonObject>>(
                           [&](const auto &done) { archive.run(context, complete, done); });
                   });
}

Task<QString> CaseTools::pathOfSample(const QString &hashStart, QObject *context) const
{
    const auto look = [&archive = m_archive, hashStart, folder = m_caseFolder()] {
        const QString realFolder = realPath(folder);
        return archive.samples()
            .samples(realFolder)
            .and_then([&](const QList<KnownSample> &known) -> Result<QString> {
                const KnownSample *latest = nullptr;
                for (const KnownSample &each : known) {
                    if (!each.sample.hash.startsWith(hashStart))
                        continue;
                    if (latest && latest->sample.hash != each.sample.hash)
                        return refusalForAgent(
                            u"Several samples have a SHA-256 that starts with %1."_s.arg(
                                hashStart));
                    latest = !latest || each.lastUsed > latest->lastUsed ? &each : latest;
                }
                if (!latest)
                    return refusalForAgent(
                        u"This case has no sample with the SHA-256 %1. If that is a file's name, write ./ before it."_s
                            .arg(hashStart));
                return pathOfStored(latest->sample.name, realFolder);
            });
    };
    return futureOf<Result<QString>>([&](const auto &done) { m_archive.run(context, look, done); });
}

void CaseTools::unwrap(const Message &call, const Asker &asker, QObject *context,
                       const Done<Query> &done)
{
    const auto read = [call, folder = asker.folder] {
        return checkedArguments(call).and_then([&](const QJsonObject &arguments) -> Result<Query> {
            const NamedSample sample(arguments[u"sample"].toString(), folder);
            if (sample.path.isEmpty() && sample.hashStart.isEmpty())
                return refusalForAgent(u"The argument \"sample\" is empty."_s);
            return carriedCall(call).map([&sample](const Message &carried) {
                return Query{carried, sample.path, sample.hashStart};
            });
        });
    };
    andThen(inBackground(context, read), [this, context](const Query &query) {
        if (query.hashStart.isEmpty())
            return finished(Result<Query>(query));
        return mapValue(pathOfSample(query.hashStart, context), [query](const QString &path) {
            return Query{query.call, path, query.hashStart};
        });
    }).then(done);
}

} // namespace app
