#include "bridge/workspace/workspace.h"

#include "bridge/instance/instance.h"
#include "bridge/workspace/instance_row.h"
#include "bridge/workspace/seat.h"

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

/// Calls `done` once each of these stopping REAs has been saved, or has gone if `untilGone` says so
/// of it.
void awaitStopping(const QList<Instance *> &stopping,
                   const std::function<bool(Instance &)> &untilGone, QObject *context,
                   const std::function<void()> &done)
{
    const auto left = std::make_shared<qsizetype>(1);
    const auto countDown = [left, done] {
        if (--*left == 0)
            done();
    };
    for (Instance *instance : stopping) {
        if (untilGone(*instance) && instance->state() < Instance::State::Gone)
            QObject::connect(instance, &Instance::gone, context, countDown);
        else if (instance->state() < Instance::State::Stopping)
            QObject::connect(instance, &Instance::ended, context, countDown);
        else
            continue;
        ++*left;
    }
    countDown();
}

/// Whether a client may have this REA in place of one that would be started for it like this.
bool canStandIn(Instance &instance, const LaunchRequest &wanted, const QByteArray &fingerprint,
                const std::optional<ClientKind> &kind)
{
    const std::optional<Sharing> &sharing = instance.calls().sharing();
    // The fingerprint covers REA's build and its whole environment.
    return wanted.folder == instance.request().folder
           && wanted.folderId == instance.request().folderId
           && fingerprint == instance.process().fingerprint()
           && kind == instance.work()->clientKind() && sharing && !sharing->wasAnyAccepted();
}

} // namespace

Workspace::Workspace(QString caseName, Context context, QObject *parent)
    : QObject(parent)
    , m_caseName(std::move(caseName))
    , m_context(std::move(context))
{
}

Instance *Workspace::route(Seat &seat, const Message &message)
{
    // A REA may become ready within this call. The message still waits, so that the earlier stages
    // see it again with that REA, and can ask for its lists first.
    const bool wasReady = seat.isReady();
    if (!isCase() || !m_context.config.isCaseWork(message))
        seat.requestInstance();
    else if (!seat.work() && !seat.isWaiting())
        findWork(seat, message);
    return wasReady ? seat.instance() : nullptr;
}

/// Finds the REA for a seat's first tool call in the case: a parked one if one fits, and otherwise
/// the seat's own.
void Workspace::findWork(Seat &seat, const Message &call)
{
    emit choosing();
    if (Instance *own = seat.instance()) {
        if (!handOverParked(seat, call, own->process().fingerprint()))
            beginWork(seat, call);
        return;
    }
    if (parked().isEmpty())
        return seat.requestInstance();
    // REA is looked for only to learn whether a new one would differ from those that are parked.
    seat.m_isSeeking = true;
    m_context.config.resolveLaunch(
        m_context.config.complete(seat.request()), &seat,
        [this, &seat, call](const Result<Launch> &launch) {
            if (std::exchange(seat.m_isSeeking, false)
                && !(launch && handOverParked(seat, call, launch->fingerprint)))
                seat.requestInstance();
        });
}

/// Returns false if no parked REA fits.
bool Workspace::handOverParked(Seat &seat, const Message &call, const QByteArray &fingerprint)
{
    const CaseClient &client = seat.client().identity;
    const LaunchRequest wanted = m_context.config.complete(seat.request());
    const std::optional<ClientKind> kind = ClientKind::of(call, seat.client().handshake);
    for (InstanceRow *row : parked(client.connectorId)) {
        Instance &instance = *row->instance();
        if (canStandIn(instance, wanted, fingerprint, kind)) {
            // Telling the client of changed lists ends its session if it has left too much unread.
            const std::optional<Sharing> &sharing = instance.calls().sharing();
            emit seat.workBegan(sharing ? sharing->listChanges() : QSet<QString>());
            if (!m_seats.contains(&seat))
                return true;
            const bool isKeptAlive = row->activity().isKeptAlive;
            row->handOver();
            seat.dropInstance();
            instance.work()->handTo(client);
            assign(seat, instance);
            if (isKeptAlive)
                seat.session().setKeptAlive(true);
            return true;
        }
        // A client is better off with its own work in a new REA than with another client's REA.
        if (instance.work()->hasServed(client.connectorId))
            break;
    }
    return false;
}

/// Readies the seat's own REA. It gets the saved target, unless another client is working in the
/// case and nothing is parked.
void Workspace::beginWork(Seat &seat, const Message &call)
{
    const CaseClient &client = seat.client().identity;
    InstanceRow *unfit = parked(client.connectorId).value(0);
    if (unfit)
        unfit->end(EndReason::ParkReplaced);

    TargetSaver::Plan plan{.connectorId = client.connectorId};
    QList<Instance *> stopping;
    for (Instance *other : working()) {
        if (other->isStopping())
            stopping.append(other);
        else if (!other->work()->isRetired())
            plan.livingIds.append(other->work()->id());
    }
    plan.startsEmpty = !unfit && !plan.livingIds.isEmpty();

    seat.instance()->calls().learnProtocol(call);
    CaseWork &work =
        seat.instance()->beginWork(client, ClientKind::of(call, seat.client().handshake),
                                   std::exchange(seat.m_listedTools, {}));
    emit seat.workBegan({});
    // A REA that writes a checkpoint as it exits keeps that checkpoint locked until it has gone.
    awaitStopping(
        plan.startsEmpty ? QList<Instance *>() : stopping,
        [](Instance &other) { return other.process().savesAtExit(); }, &work,
        [&work, plan] { work.restore(plan); });
}

void Workspace::assign(Seat &seat, Instance &instance)
{
    if (!m_instances.contains(&instance)) {
        instance.setParent(this);
        m_instances.append(&instance);
        connect(&instance, &Instance::gone, this, [this, &instance] {
            m_instances.removeOne(&instance);
            checkEmptied();
        });
    }
    seat.attach(instance);
}

InstanceRow *Workspace::leave(Seat &seat, const SessionEnd &how)
{
    m_seats.removeOne(&seat);
    seat.disconnectInstance();
    Instance *instance = seat.instance();
    if (!instance) {
        checkEmptied();
        return nullptr;
    }
    const bool isShared = std::any_of(m_seats.cbegin(), m_seats.cend(), [=](const Seat *other) {
        return other->instance() == instance;
    });
    const bool hasClientLeft = how.reason == EndReason::ClosedByClient
                               || how.reason == EndReason::IdleTimeout
                               || how.reason == EndReason::Moved;
    if (isShared || (hasClientLeft && seat.work() && seat.work()->canPark()))
        instance->calls().removeClient(seat.session().id());
    else if (!instance->howItEnded())
        instance->end(how.reason, how.detail);
    if (isShared)
        return nullptr;

    auto *row = new InstanceRow(seat, this);
    m_rows.append(row);
    connect(row, &SessionRow::finished, this, [this, row] {
        m_rows.removeOne(row);
        row->deleteLater();
    });
    if (row->isParked())
        instance->work()->noteEvent("parked"_L1);
    row->applySettings();
    return row;
}

void Workspace::reset(QObject *context, const std::function<void()> &done)
{
    for (InstanceRow *row : parked())
        row->end(EndReason::CaseReset);
    QList<Instance *> stopping;
    for (Instance *instance : working()) {
        instance->work()->retire();
        if (instance->isStopping())
            stopping.append(instance);
    }
    awaitStopping(
        stopping, [](Instance &) { return true; }, context, done);
}

bool Workspace::hasOtherWorker(const Seat &seat) const
{
    return std::any_of(m_seats.cbegin(), m_seats.cend(),
                       [&seat](const Seat *other) { return other != &seat && other->work(); });
}

std::optional<ClientKind> Workspace::parkedKind() const
{
    const InstanceRow *latest = parked().value(0);
    return latest ? latest->instance()->work()->clientKind() : std::nullopt;
}

QList<InstanceRow *> Workspace::parked(const QString &connectorId) const
{
    QList<InstanceRow *> rows = m_rows;
    rows.removeIf([](const InstanceRow *row) { return !row->isParked(); });
    const auto rank = [&connectorId](const InstanceRow *row) {
        return std::pair(row->instance()->work()->hasServed(connectorId),
                         row->activity().parkedSince);
    };
    std::sort(rows.begin(), rows.end(),
              [&rank](const InstanceRow *a, const InstanceRow *b) { return rank(a) > rank(b); });
    return rows;
}

QList<Instance *> Workspace::working() const
{
    QList<Instance *> found = m_instances;
    found.removeIf([](const Instance *instance) { return !instance->work(); });
    return found;
}

void Workspace::checkEmptied()
{
    if (m_seats.isEmpty() && m_instances.isEmpty())
        emit emptied();
}

} // namespace bridge
