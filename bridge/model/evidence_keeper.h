#pragma once

#include "bridge/base/text.h"
#include "bridge/protocol/message.h"

#include <QObject>

#include <memory>

namespace bridge {

/// News that a client is given in place of the reply to a call, which isn't run.
struct Notice
{
    Text text; ///< It is empty if there is nothing to tell.
    /// Called once a client has been sent the text. Until then, nobody counts as knowing it.
    std::function<void()> noteTold = [] {};
};

/// Keeps all the Evidence that one REA makes in its case, and gives that REA the case's Evidence
/// when a call needs it. The application supplies it. It runs on the bridge's thread, and must not
/// block it.
class EvidenceKeeper : public QObject
{
    Q_OBJECT

public:
    /// Whether REA may be sent this request only after `prepare`.
    virtual bool needsPreparation(const Message &request) const = 0;
    /// Gives REA the Evidence that the request needs, and saves what it would clear. `chat` names
    /// whoever asks, because some things are told to each chat once. `done` is called later, with a
    /// refusal or an empty notice. The call keeps the returned *turn* until it has ended.
    /// Meanwhile, no other REA of the case is sent a call that would clash with it.
    virtual std::shared_ptr<void> prepare(const Message &request, const QString &chat,
                                          const std::function<void(const Notice &)> &done) = 0;
    /// Called when a client's tool call has ended, before the client hears of that. `reply` is
    /// empty if the call got none, and `turn` is that of its preparation.
    virtual void noteEnd(const Message &call, const Message &reply,
                         const std::shared_ptr<void> &turn) = 0;
    /// Returns what the case has lost, if no client has been told yet.
    virtual Notice untoldLoss() = 0;

    /// Whether REA may hold Evidence that the case doesn't.
    virtual bool hasUnsaved() const = 0;
    /// Saves that Evidence, and calls `done` later, even if that fails.
    virtual void save(const std::function<void()> &done) = 0;
    /// Notes that REA will answer no more, so that what isn't saved by now is lost.
    virtual void stop() = 0;

    /// Why Evidence can't be saved just now. It is empty while all is well.
    virtual Text problem() const = 0;
    virtual bool isSupplying() const = 0;

signals:
    /// Emitted when `problem` or `isSupplying` may have changed.
    void changed();
    /// Emitted for what belongs in the journal.
    void noted(QLatin1StringView event, const QString &detail);
};

} // namespace bridge
