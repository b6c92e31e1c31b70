#pragma once

#include "bridge/base/text.h"
#include "bridge/protocol/message.h"

#include <QObject>

#include <memory>

namespace bridge {

/// The client for whom something is done in a case.
struct CaseClient
{
    QString sessionId;
    QString name;
    /// Identifies a connector through all its sessions. It is empty for a client over HTTP, and for
    /// a script.
    QString connectorId;
    bool isScript = false;
};

/// News that a client is given in place of the reply to a call, which isn't run.
struct Notice
{
    Text text; ///< It is empty if there is nothing to tell.
    /// Called once a client has been sent the text. Until then, nobody counts as knowing it.
    std::function<void()> noteTold = [] {};
};

/// Gives one REA something of its case's that a call needs. The application supplies it. It runs on
/// the bridge's thread, and must not block it.
class Preparer : public QObject
{
    Q_OBJECT

public:
    /// Whether REA may be sent this request only after `prepare`.
    virtual bool needsPreparation(const Message &request) const = 0;
    /// Readies REA for the request, under the rules of its client. `done` is called later, with a
    /// refusal or an empty notice. The call keeps the returned *turn*, if there is one, until it
    /// has ended. Meanwhile, no other REA of the case is sent a call that would clash with it.
    virtual std::shared_ptr<void> prepare(const Message &request, const CaseClient &client,
                                          const std::function<void(const Notice &)> &done) = 0;
    /// Whether REA is being given something just now.
    virtual bool isSupplying() const = 0;

signals:
    /// Emitted when something that the user is shown of it may have changed.
    void changed();
    /// Emitted for what belongs in the journal.
    void noted(QLatin1StringView event, const QString &detail);
    /// Emitted when this REA is of no more use, and a new one would do better.
    void spent(const bridge::Text &why);
};

} // namespace bridge
