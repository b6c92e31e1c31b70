#include "app/host/last_save.h"

#include "app/cases/evidence/evidence_files.h"
#include "app/rea/tools/evidence.h"
#include "bridge/base/fixed_limits.h"
#include "bridge/service/bridge_service.h"

#include <QTimer>

namespace app {

void LastSave::endSession(const bridge::SessionInfo &session, bridge::EndReason reason,
                          const bridge::Text &why, QObject *context) const
{
    if (!session.hasCalledTool)
        return service.endSessionFor(session.id, reason, why);

    auto *attempt = new QObject(context);
    const auto end = [*this, attempt, id = session.id, reason, why](const bridge::Text &outcome) {
        service.endSessionFor(id, reason, bridge::Text::join({why, outcome}));
        attempt->deleteLater();
    };
    QTimer::singleShot(bridge::limits::saveWait, attempt,
                       [end] { end(trText("REA didn't answer, so its Evidence wasn't saved.")); });
    const QString file = evidenceFolder + u'/' + evidence_files::newName(session.id);
    andThen(rea::SessionChannel::open(service, session.id, attempt),
            [file](const rea::SessionChannel &channel) { return rea::saveEvidence(channel, file); })
        .then([end](const bridge::Result<rea::SavedEvidence> &saved) {
            end(saved ? trText("Its Evidence is in %1").arg(saved->file)
                      : trText("Its Evidence wasn't saved: %1").arg(saved.error()));
        });
}

} // namespace app
