#include "app/rea/inspector.h"

#include "app/platform/files.h"
#include "app/platform/staged_file.h"
#include "app/rea/inspection.h"
#include "app/rea/observer.h"
#include "app/rea/replies.h"
#include "app/rea/versions.h"
#include "bridge/process/off_thread.h"
#include "bridge/service/bridge_service.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::Failure;
using bridge::failure;
using bridge::Result;

namespace app::rea {
namespace {

constexpr auto exportTool = "export_evidence_bundle"_L1;

Failure refusalOf(const QString &request, const QJsonValue &error)
{
    const QJsonValue said = error[u"message"];
    const bridge::Text message =
        said.isString() ? said.toString().left(500) : Inspector::trText("unknown");
    return failure(ErrorCode::ReaRefused,
                   Inspector::trText("REA refused %1: %2").arg(request, message));
}

} // namespace

Inspector::Inspector(bridge::BridgeService &bridge, QString id, QObject *parent)
    : QObject(parent)
    , m_bridge(bridge)
    , m_session{.id = std::move(id)}
{
}

void Inspector::inspect(const Done &done)
{
    listTools(done, [this, done](const QJsonValue &schemas) {
        const QString tool = u"binary_session"_s;
        if (schemas[tool].isUndefined())
            return done(
                failure(ErrorCode::Unsupported,
                        trText("This server has no tool %1, so it can't be inspected.").arg(tool)));
        callTool(tool, argumentsForAll(schemas[tool]), done,
                 [this, done](const QJsonValue &status) { done(inspectionOf(m_session, status)); });
    });
}

void Inspector::saveEvidence(const QString &file, const Done &done)
{
    listTools(done, [this, file, done](const QJsonValue &schemas) {
        switch (evidenceRoute(schemas.toObject().keys())) {
        case EvidenceRoute::Snapshot:
            return saveSnapshot(file, done);
        case EvidenceRoute::Export:
            return exportBundle(file, done);
        case EvidenceRoute::DiscoverThenExport:
            return callTool(u"discover_tools"_s, {{u"names"_s, QJsonArray{exportTool}}}, done,
                            [this, file, done](const QJsonValue &) { exportBundle(file, done); });
        case EvidenceRoute::Get:
            return callTool(
                u"get_evidence_bundle"_s, {}, done,
                [this, file, done](const QJsonValue &bundle) { write(file, bundle, done); });
        case EvidenceRoute::None:
            done(failure(ErrorCode::Unsupported,
                         trText("This server offers no way to read its Evidence.")));
        }
    });
}

void Inspector::saveSnapshot(const QString &file, const Done &done)
{
    callTool(u"snapshot_evidence_bundle"_s, {}, done, [=, this](const QJsonValue &snapshot) {
        request(u"resources/read"_s, {{u"uri"_s, textOf(snapshot[u"bundle_uri"])}}, done,
                [=, this](const QJsonValue &resource) {
                    release(snapshot[u"bundle_digest"],
                            [=, this] { write(file, resource[u"contents"][0][u"text"], done); });
                });
    });
}

/// REA writes into a private folder beside the file. So nobody else can read the bundle at any
/// time, and a save that is given up changes nothing.
void Inspector::exportBundle(const QString &file, const Done &done)
{
    using Staged = Result<std::shared_ptr<StagedFile>>;
    bridge::offThread(
        this, [file] { return StagedFile::beside(file); },
        [this, file, done](const Staged &staged) {
            if (!staged)
                return done(failure(staged.error()));
            callTool(exportTool, {{u"path"_s, (*staged)->path()}}, done,
                     [=, this](const QJsonValue &receipt) {
                         const auto publish = [=] {
                             return (*staged)->publish().map([&](qint64 bytes) {
                                 return QJsonObject{{u"file"_s, file},
                                                    {u"bytes"_s, bytes},
                                                    {u"records"_s, receipt[u"records"].isDouble()
                                                                       ? receipt[u"records"]
                                                                       : QJsonValue()}};
                             });
                         };
                         bridge::offThread(this, publish, done);
                     });
        });
}

/// REA retains only a few snapshots. But one that the client made may be the very same, and it is
/// not ours to release.
void Inspector::release(const QJsonValue &digest, const std::function<void()> &next)
{
    m_bridge.sessionDetail(
        m_session.id, this, [this, digest, next](const Result<bridge::SessionDetail> &detail) {
            if (detail && digest.isString() && !Observed::in(detail->info).usesSnapshots)
                callTool(
                    u"release_evidence_bundle"_s, {{u"bundle_digest"_s, digest}},
                    [](const auto &) {}, [](const auto &) {});
            next();
        });
}

/// Gives the tools' input schemas by name.
void Inspector::listTools(const Done &done, const Next &next)
{
    m_bridge.sessionDetail(m_session.id, this,
                           [this, done, next](const Result<bridge::SessionDetail> &detail) {
                               constexpr int mostPages = 100;
                               if (!detail)
                                   return done(failure(detail.error()));
                               m_session = detail->info;
                               listToolsFrom({}, {}, mostPages, done, next);
                           });
}

void Inspector::listToolsFrom(const QString &cursor, QJsonObject schemas, int pagesLeft,
                              const Done &done, const Next &next)
{
    const QJsonObject params =
        cursor.isEmpty() ? QJsonObject() : QJsonObject{{u"cursor"_s, cursor}};
    request(u"tools/list"_s, params, done, [=, this](const QJsonValue &page) mutable {
        for (const QJsonValue tool : page[u"tools"].toArray())
            schemas.insert(tool[u"name"].toString(), tool[u"inputSchema"].toObject());
        if (const QString more = page[u"nextCursor"].toString(); !more.isEmpty() && pagesLeft > 1)
            listToolsFrom(more, schemas, pagesLeft - 1, done, next);
        else
            next(schemas);
    });
}

void Inspector::request(const QString &method, const QJsonObject &params, const Done &done,
                        const Next &next)
{
    const auto judge = [method, done, next](const QJsonDocument &reply) {
        if (reply[u"result"].isObject())
            next(reply[u"result"]);
        else
            done(refusalOf(method, reply[u"error"]));
    };
    m_bridge.askServer(
        m_session.id, method, params, this, [this, done, judge](const Result<QByteArray> &reply) {
            if (reply)
                bridge::offThread(
                    this, [bytes = *reply] { return QJsonDocument::fromJson(bytes); }, judge);
            else
                done(failure(reply.error()));
        });
}

void Inspector::callTool(const QString &name, const QJsonObject &arguments, const Done &done,
                         const Next &next)
{
    request(u"tools/call"_s, {{u"name"_s, name}, {u"arguments"_s, arguments}}, done,
            [this, name, done, next](const QJsonValue &result) {
                bridge::offThread(
                    this, [result] { return payloadOf(result); },
                    [name, done, next,
                     failed = result[u"isError"].toBool()](const QJsonValue &payload) {
                        if (failed)
                            done(refusalOf(name, payload[u"error"]));
                        else
                            next(payload[u"result"].isUndefined() ? payload : payload[u"result"]);
                    });
            });
}

/// `bundle` is an object, or the text of one.
void Inspector::write(const QString &file, const QJsonValue &bundle, const Done &done)
{
    const auto work = [file, bundle]() -> Result<QJsonObject> {
        const QByteArray bytes =
            bundle.isObject() ? QJsonDocument(bundle.toObject()).toJson(QJsonDocument::Compact)
                              : bundle.toString().toUtf8();
        const QJsonDocument parsed = QJsonDocument::fromJson(bytes);
        if (!parsed.isObject())
            return failure(ErrorCode::BadFormat, trText("REA's answer holds no Evidence bundle."));
        const QJsonValue records = parsed[u"records"];
        return writePrivateFile(file, bytes).map([&] {
            return QJsonObject{
                {u"file"_s, file},
                {u"bytes"_s, bytes.size()},
                {u"records"_s, records.isArray() ? records.toArray().size() : QJsonValue()}};
        });
    };
    bridge::offThread(this, work, done);
}

} // namespace app::rea
