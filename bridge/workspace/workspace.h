#pragma once

#include "bridge/model/context.h"
#include "bridge/protocol/listing_request.h"

#include <QObject>

namespace bridge {

class Instance;
class InstanceRow;
class Seat;

/// Owns the REAs of one case, and decides which of them gets a call, which is parked when its
/// session ends, and which gets the saved state. A session in no case has a private workspace,
/// whose one REA ends with it.
class Workspace : public QObject
{
    Q_OBJECT

public:
    /// `caseName` is empty for a private workspace.
    Workspace(QString caseName, Context context, QObject *parent = nullptr);

    /// Returns the REA that gets this message. If none is ready, this sees to it that one will be,
    /// and returns null. The seat is `unblocked` when it is time to ask again.
    Instance *route(Seat &seat, const Message &message);
    /// Has `instance` serve the seat, and becomes its owner.
    void assign(Seat &seat, Instance &instance);
    /// Takes out the seat of a session that has ended, and parks or stops a REA that no other seat
    /// uses. Returns the row that lists that REA from now on, or null if there is none.
    InstanceRow *leave(Seat &seat, const SessionEnd &how);
    /// Stops the parked REAs, and keeps the others from being parked. `done` is called when every
    /// REA that is stopping has gone, unless `context` is destroyed first.
    void reset(QObject *context, const std::function<void()> &done);

    const QString &caseName() const { return m_caseName; }
    bool isCase() const { return !m_caseName.isEmpty(); }
    const Context &context() const { return m_context; }
    /// Whether a session other than this seat's is working in the case.
    bool hasOtherWorker(const Seat &seat) const;
    /// The kind of client that the most recently parked REA can be handed to.
    std::optional<ClientKind> parkedKind() const;

signals:
    /// Emitted before a REA is chosen for a session's first tool call in the case. A session whose
    /// client has gone without a word should end now, so that its REA is among the parked ones.
    void choosing();
    /// Emitted when it has neither a seat nor a REA left.
    void emptied();

private:
    friend class Seat;

    void join(Seat &seat) { m_seats.append(&seat); }
    void findWork(Seat &seat, const Message &call);
    bool handOverParked(Seat &seat, const Message &call, const QByteArray &fingerprint);
    void beginWork(Seat &seat, const Message &call);
    /// Lists the rows of the parked REAs. Those that have served this connector come first, and
    /// otherwise the most recently parked.
    QList<InstanceRow *> parked(const QString &connectorId = {}) const;
    QList<Instance *> working() const;
    void checkEmptied();

    const QString m_caseName;
    const Context m_context;
    QList<Seat *> m_seats;
    QList<Instance *> m_instances;
    QList<InstanceRow *> m_rows; ///< There is one for each instance whose last session has ended.
};

} // namespace bridge
