#include "app/rea/tools/evidence.h"

#include "app/platform/files.h"
#include "app/platform/foreign_file.h"
#include "app/platform/staged_file.h"
#include "app/rea/rea3/snapshot.h"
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
        return saveBundle(rea, readThroughSnapshot(rea), file);
    case EvidenceRoute::Export:
        return exportBundle(rea, file);
    case EvidenceRoute::DiscoverThenExport:
        return andThen(rea.client.callTool(loaderTool, {{u"names"_s, QJsonArray{exportTool}}}),
                       [rea, file](const QJsonValue &) { return exportBundle(rea, file); });
    case EvidenceRoute::Get:
        return saveBundle(rea, rea.client.callTool(bundleTool, {}), file);
    case EvidenceRoute::None:
        break;
    }
    return failed<SavedEvidence>(
        {ErrorCode::Unsupported,
         SavedEvidence::trText("This server offers no way to read its Evidence.")});
}

} // namespace app::rea
