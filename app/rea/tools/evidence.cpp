#include "app/rea/tools/evidence.h"

#include "app/platform/files.h"
#include "app/platform/foreign_file.h"
#include "app/platform/staged_file.h"
#include "app/rea/observing/observer.h"
#include "app/rea/replies.h"
#include "app/rea/versions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app::rea {
namespace {

/// Writes the bundle to `file`. `bundle` is a JSON object, or a string that holds one.
Result<SavedEvidence> writeBundle(const QString &file, const QJsonValue &bundle)
{
    const QByteArray bytes = bundle.isObject()
                                 ? QJsonDocument(bundle.toObject()).toJson(QJsonDocument::Compact)
                                 : bundle.toString().toUtf8();
    const QJsonDocument parsed = QJsonDocument::fromJson(bytes);
    if (!parsed.isObject())
        return failure(ErrorCode::BadFormat,
                       SavedEvidence::trText("REA's answer holds no Evidence bundle."));
    SavedEvidence saved{file, bytes.size()};
    if (const QJsonValue records = parsed[u"records"]; records.isArray())
        saved.records = records.toArray().size();
    return writePrivateFile(file, bytes).map([&saved] { return saved; });
}

Task<SavedEvidence> saveBundle(const SessionChannel &rea, const Task<QJsonValue> &bundle,
                               const QString &file)
{
    return andThen(bundle, [file, context = rea.client.context()](const QJsonValue &content) {
        return inBackground(context, [=] { return writeBundle(file, content); });
    });
}

/// REA retains only a few snapshots, so we release ours. If the client makes snapshots too, we
/// don't, because ours may be the same snapshot as one of the client's.
QFuture<void> releaseSnapshot(const SessionChannel &rea, const QJsonValue &digest)
{
    return rea.currentSession().then([rea, digest](const Result<bridge::SessionInfo> &session) {
        if (session && digest.isString() && !Observed::in(*session).usesSnapshots)
            rea.client.callTool(u"release_evidence_bundle"_s, {{u"bundle_digest"_s, digest}});
    });
}

/// Reads the snapshot, releases it, and returns the bundle's text.
Task<QJsonValue> readSnapshot(const SessionChannel &rea, const QJsonValue &snapshot)
{
    return andThen(rea.client.request(u"resources/read"_s, {{u"uri"_s, textOf(snapshot[u"bundle_uri"])}}),
                   [rea, snapshot](const QJsonValue &resource) {
                       return releaseSnapshot(rea, snapshot[u"bundle_digest"]).then([resource] {
                           return Result<QJsonValue>(resource[u"contents"][0][u"text"]);
                       });
                   });
}

/// Has REA export the bundle to `staged`, which `publish` then turns into `file`.
Task<SavedEvidence> exportInto(const SessionChannel &rea, const QString &staged,
                               const std::function<Result<qint64>()> &publish, const QString &file)
{
    return andThen(rea.client.callTool(exportTool, {{u"path"_s, staged}}),
                   [=, context = rea.client.context()](const QJsonValue &receipt) {
                       return inBackground(context, [=] {
                           return publish().map([&](qint64 bytes) {
                               return SavedEvidence{file, bytes, integerOf(receipt[u"records"])};
                           });
                       });
                   });
}

/// Has REA export the bundle into a private folder beside the file. That way no other user can ever
/// read the bundle, and an abandoned save changes nothing.
Task<SavedEvidence> exportBundle(const SessionChannel &rea, const QString &file)
{
    if (const QString &shared = rea.session.sharedFolder; !shared.isEmpty()) {
        // A REA in a sandbox can't reach the file's folder, so it uses its temporary one.
        const auto staged = std::make_shared<ForeignFile>(
            shared + u'/' + QUuid::createUuid().toString(QUuid::Id128) + ".json"_L1);
        return exportInto(
            rea, staged->path(), [staged, file] { return staged->copyTo(file); }, file);
    }
    return andThen(inBackground(rea.client.context(), [file] { return StagedFile::beside(file); }),
                   [=](const std::shared_ptr<StagedFile> &staged) {
                       return exportInto(
                           rea, staged->path(), [staged] { return staged->publish(); }, file);
                   });
}

} // namespace

Task<SavedEvidence> saveEvidence(const SessionChannel &rea, const QString &file)
{
    switch (evidenceRoute(rea.tools.hints.keys())) {
    case EvidenceRoute::Snapshot:
        return saveBundle(
            rea,
            andThen(rea.client.callTool(u"snapshot_evidence_bundle"_s, {}),
                    [rea](const QJsonValue &snapshot) { return readSnapshot(rea, snapshot); }),
            file);
    case EvidenceRoute::Export:
        return exportBundle(rea, file);
    case EvidenceRoute::DiscoverThenExport:
        return andThen(rea.client.callTool(loaderTool, {{u"names"_s, QJsonArray{exportTool}}}),
                       [rea, file](const QJsonValue &) { return exportBundle(rea, file); });
    case EvidenceRoute::Get:
        return saveBundle(rea, rea.client.callTool(u"get_evidence_bundle"_s, {}), file);
    case EvidenceRoute::None:
        break;
    }
    return failed<SavedEvidence>(
        {ErrorCode::Unsupported,
         SavedEvidence::trText("This server offers no way to read its Evidence.")});
}

} // namespace app::rea
