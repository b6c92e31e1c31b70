#include "app/rea/rea3/snapshot.h"

#include "app/rea/observing/observer.h"
#include "app/rea/replies.h"

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app::rea {
namespace {

/// REA retains only a few snapshots, so we release ours. If the client makes snapshots too, we
/// don't, because ours may be the same snapshot as one of the client's. It passes `bundle` on.
Task<QJsonValue> releaseSnapshot(const SessionChannel &rea, const QJsonValue &digest,
                                 const QJsonValue &bundle)
{
    return rea.currentSession().then([=](const Result<bridge::SessionInfo> &session) {
        if (session && digest.isString() && !Observed::in(*session).usesSnapshots)
            rea.client.callTool(u"release_evidence_bundle"_s, {{u"bundle_digest"_s, digest}});
        return Result<QJsonValue>(bundle);
    });
}

} // namespace

Task<QJsonValue> readThroughSnapshot(const SessionChannel &rea)
{
    return andThen(rea.client.callTool(u"snapshot_evidence_bundle"_s, {}),
                   [rea](const QJsonValue &snapshot) {
                       const QJsonObject params{{u"uri"_s, textOf(snapshot[u"bundle_uri"])}};
                       return andThen(rea.client.request(u"resources/read"_s, params),
                                      [rea, snapshot](const QJsonValue &resource) {
                                          return releaseSnapshot(rea, snapshot[u"bundle_digest"],
                                                                 resource[u"contents"][0][u"text"]);
                                      });
                   });
}

} // namespace app::rea
