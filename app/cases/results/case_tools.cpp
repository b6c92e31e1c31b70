#include "app/cases/results/case_tools.h"

#include "app/cases/evidence/case_archive.h"
#include "app/cases/results/agent_tool_list.h"
#include "app/cases/results/evidence_index.h"
#include "app/cases/results/small_answer.h"
#include "app/journal/journal_writer.h"
#include "app/platform/files.h"
#include "bridge/base/utf8.h"

#include <QDir>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using app::agent_answers::Reading;
using bridge::Message;
using bridge::Result;
using bridge::Target;

namespace app {
namespace {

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
    m_forgetReading.setSingleShot(true);
    m_forgetReading.callOnTimeout([this] { m_reading = {}; });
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

QFuture<bool> CaseTools::catchUp(const Asker &asker, QObject *context) const
{
    return asker.keepsJournal
               ? awaitIndexing(m_caseName, m_archive, asker.keepsResults, m_journal, context)
               : m_journal.flush(context);
}

void CaseTools::answer(const Message &call, const Asker &asker, QObject *context,
                       const Done<QJsonObject> &done)
{
    const auto check = [call, context](bool) {
        return inBackground(context, [call] { return checkedArguments(call); });
    };
    const auto runTool = [this, tool = call.name, asker, context](const QJsonObject &arguments) {
        return run(tool, arguments, asker, context);
    };
    mapValue(andThen(catchUp(asker, context).then(check).unwrap(), runTool),
             small_answer::resultWith)
        .then(done);
}

Task<QJsonObject> CaseTools::run(const QString &tool, const QJsonObject &arguments,
                                 const Asker &asker, QObject *context)
{
    if (tool == agent_tools::overview)
        return overview(arguments, asker, context);
    if (tool == agent_tools::result)
        return result(arguments, context);
    return andThen(sampleNamed(arguments[u"sample"].toString(), asker, context),
                   [=, file = m_journal.file(), name = m_caseName](const Target &sample) {
                       return inBackground(context, [=] {
                           return tool == agent_tools::note
                                      ? agent_answers::addNote(file, name, arguments, asker, sample)
                                      : agent_answers::search({file, true}, name, arguments, asker,
                                                              sample);
                       });
                   });
}

Task<CaseOverview> CaseTools::readOverview(QObject *context) const
{
    const auto read = [file = m_journal.file(), name = m_caseName]() -> Result<CaseOverview> {
        if (!pathExists(file))
            return {};
        return JournalDatabase::open(file).and_then(
            [&name](const auto &journal) { return CaseOverview::read(*journal, name); });
    };
    const auto complete = [&archive = m_archive, folder = m_caseFolder()](CaseOverview overview) {
        const QString realFolder = realPath(folder);
        return archive.samples().samples(realFolder).map([&](const QList<KnownSample> &known) {
            overview.addSamples(known, realFolder);
            if (EvidenceDatabase *evidence = pathExists(archive.folders().store)
                                                 ? archive.storedDatabase().value_or(nullptr)
                                                 : nullptr)
                overview.keepCurrentEvidence(*evidence);
            return overview;
        });
    };
    return andThen(inBackground(context, read),
                   [&archive = m_archive, complete, context](const CaseOverview &overview) {
                       return futureOf<Result<CaseOverview>>([&](const auto &done) {
                           archive.run(
                               context, [complete, overview] { return complete(overview); }, done);
                       });
                   });
}

Task<QJsonObject> CaseTools::overview(const QJsonObject &arguments, const Asker &asker,
                                      QObject *context) const
{
    constexpr qsizetype bytesForSample = 1000;
    const QJsonObject current{{u"path"_s, asker.sample.path},
                              {u"sha256"_s, JournalEntry::textOrNull(asker.sample.hash)}};
    const QJsonObject head{{u"case"_s, m_caseName},
                           {u"sample"_s, asker.sample.isNone() ? QJsonValue()
                                                               : small_answer::withStringsCut(
                                                                   current, bytesForSample)}};
    return andThen(readOverview(context), [=](const CaseOverview &whole) {
        return inBackground(context, [=] {
            return Result<QJsonObject>(whole.page(head, arguments[u"offset"].toInteger()));
        });
    });
}

Task<QJsonObject> CaseTools::result(const QJsonObject &arguments, QObject *context)
{
    const qint64 id = arguments[u"id"].toInteger();
    const auto read = [id, journal = JournalReader(m_journal.file(), true), name = m_caseName] {
        return journal.result(id, name).map([](const RowResult &found) {
            return Reading{found.row, found.forReading()};
        });
    };
    const bool goesOn = id > 0 && id == m_reading.row.id && arguments[u"offset"].toInteger() > 0;
    return andThen(goesOn ? finished(Result<Reading>(m_reading)) : inBackground(context, read),
                   [=, this](const Reading &reading) {
                       m_reading = reading;
                       m_forgetReading.start(2min);
                       return inBackground(
                           context, [=] { return agent_answers::pageOf(reading, arguments); });
                   });
}

Task<Target> CaseTools::sampleNamed(const QString &name, const Asker &asker, QObject *context) const
{
    if (name.isEmpty())
        return finished(Result<Target>());
    return andThen(
        readOverview(context), [name, folder = asker.folder, context](const CaseOverview &whole) {
            return inBackground(context, [=] { return whole.sampleNamed(name, folder); });
        });
}

void CaseTools::unwrap(const Message &call, const Asker &asker, QObject *context,
                       const Done<Query> &done)
{
    const auto read = [call] {
        return checkedArguments(call).and_then([&call](const QJsonObject &arguments) {
            return agent_answers::carriedCall(call).map([&arguments](const Message &carried) {
                return std::pair(carried, arguments[u"sample"].toString());
            });
        });
    };
    const auto findPath = [this, asker, context](const std::pair<Message, QString> &named) {
        const QString &name = named.second;
        if (name.isEmpty())
            return failed<Query>(
                {bridge::ErrorCode::InvalidArgument, u"The argument \"sample\" is empty."_s});
        // A path may be that of a file which the case has yet to see.
        if (!CaseOverview::isHash(name))
            return finished(
                Result<Query>({named.first, QDir::cleanPath(QDir(asker.folder).filePath(name))}));
        return mapValue(catchUp(asker, context)
                            .then([=, this](bool) { return sampleNamed(name, asker, context); })
                            .unwrap(),
                        [named](const Target &sample) {
                            return Query{named.first, sample.path, sample.hash};
                        });
    };
    andThen(inBackground(context, read), findPath).then(done);
}

} // namespace app
