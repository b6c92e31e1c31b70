#include "bridge/registry/session_registry.h"

#include "bridge/instance/instance.h"
#include "bridge/session/session.h"
#include "bridge/workspace/instance_row.h"
#include "bridge/workspace/workspace.h"

using namespace Qt::StringLiterals;

namespace bridge {

SessionRegistry::SessionRegistry(Logger logger, Scheduler &scheduler,
                                 SlotAllocator::ProcessFactory makeProcess, QObject *parent)
    : QObject(parent)
    , m_context{m_config, scheduler, std::move(logger)}
    , m_slots(m_context, std::move(makeProcess), m_rows)
{
    connect(&m_slots, &SlotAllocator::limitReached, this, &SessionRegistry::limitReached);
    connect(&m_slots, &SlotAllocator::startRecordChanged, this,
            &SessionRegistry::startRecordChanged);
    connect(&m_slots, &SlotAllocator::freed, this, [this] {
        emit changed();
        if (liveCount() == 0)
            emit emptied();
    });
}

SessionRegistry::~SessionRegistry()
{
    // The sessions and workspaces refer to the settings, so they must be destroyed before them.
    qDeleteAll(QObjectList(children()));
}

void SessionRegistry::setConfig(SessionConfig config)
{
    m_isClosed = false;
    m_stopCause = {};
    m_slots.applySettings(std::exchange(m_config, std::move(config)));
    m_cache.setFolder(m_config.cacheFolder);
    for (SessionRow *row : QList(m_rows)) {
        if (row->caseName().isEmpty() || m_config.cases.contains(row->caseName()))
            row->applySettings();
        else
            row->end(EndReason::CaseRemoved);
    }
    for (Workspace *workspace : m_cases.values()) {
        if (m_config.cases.contains(workspace->caseName()))
            workspace->applySettings();
        else
            workspace->stopAll(EndReason::CaseRemoved);
    }
    emit configChanged();
    m_slots.allocate();
}

void SessionRegistry::addHistory(const QList<SessionInfo> &ended)
{
    for (const SessionInfo &info : ended) {
        const bool isListed =
            std::any_of(m_ended.begin(), m_ended.end(),
                        [&info](const auto &each) { return each.info.id == info.id; });
        if (!isListed && m_ended.size() < limits::endedSessions)
            m_ended.push_back({info});
    }
    emit changed();
}

Session *SessionRegistry::open(Transport transport, LaunchRequest request)
{
    request.caseName = m_config.complete(request).caseName;
    auto *session = new Session(transport, workspaceFor(request.caseName), request, this);
    connect(&session->seat(), &Seat::needsInstance, this, [this, session] {
        if (m_isClosed)
            refuseAsStopped(*session);
        else
            m_slots.enqueue(*session);
    });
    connect(session, &Session::admitted, this, [this, session] { list(*session); });
    connect(session, &Session::finished, this, [this, session] { onSessionFinished(*session); });
    return session;
}

/// Returns the case's workspace, or a new private one if `caseName` is empty.
Workspace &SessionRegistry::workspaceFor(const QString &caseName)
{
    if (Workspace *existing = workspaceOf(caseName))
        return *existing;
    auto *workspace = new Workspace(caseName, m_context, this);
    if (workspace->isCase())
        m_cases.insert(caseName, workspace);
    connect(workspace, &Workspace::needsInstance, this, [this](Desk &desk) {
        if (m_isClosed)
            desk.stop(EndReason::Shutdown);
        else
            m_slots.enqueue(desk);
    });
    connect(workspace, &Workspace::rowAdded, this, [this](InstanceRow &row) {
        m_rows.append(&row);
        row.setPaused(m_areAllPaused);
        follow(row);
    });
    connect(workspace, &Workspace::emptied, this, [this, workspace] {
        m_cases.remove(workspace->caseName());
        workspace->deleteLater();
    });
    return *workspace;
}

void SessionRegistry::startLazily(Session &session, const Message &first,
                                  const QJsonObject &requestFields)
{
    if (m_isClosed)
        return refuseAsStopped(session);
    // A chat connects some time before its first call, which a spare can use to start.
    if (!session.caseName().isEmpty())
        m_slots.expect(session.seat().request());
    session.startLazily(first, m_cache, requestFields);
    if (session.transport() == Transport::Http)
        limitWaitingHttpSessions();
}

void SessionRegistry::refuseAsStopped(Session &session) const
{
    session.refuse({SessionRefusal::Kind::BridgeStopped, m_stopCause});
}

/// A session with no REA takes no slot, so nothing else bounds those that HTTP clients leave
/// behind.
void SessionRegistry::limitWaitingHttpSessions()
{
    QList<Session *> waiting = sessions();
    waiting.removeIf([](const Session *session) {
        return session->transport() != Transport::Http || session->hasCalledTool()
               || session->activity().state != SessionState::Waiting;
    });
    if (waiting.size() > limits::waitingHttpSessions)
        waiting.first()->end(EndReason::Reclaimed);
}

void SessionRegistry::endAll(EndReason reason, bool force)
{
    m_isClosed = true;
    for (Session *session : m_slots.stop())
        refuseAsStopped(*session);
    for (SessionRow *row : QList(m_rows))
        row->end(reason);
    for (Workspace *workspace : m_cases.values())
        workspace->stopAll(reason);
    if (force) {
        for (Instance *instance : m_slots.instances())
            instance->process().child().kill();
    }
}

bool SessionRegistry::reloadAll()
{
    m_slots.discardSpare();
    bool hasAskedAny = false;
    for (Instance *instance : m_slots.instances()) {
        if (!instance->isStopping()) {
            instance->process().reload();
            hasAskedAny = true;
        }
    }
    m_slots.allocate();
    return hasAskedAny;
}

void SessionRegistry::setAllPaused(bool isPaused)
{
    m_areAllPaused = isPaused;
    m_pausedConnectors.clear();
    for (SessionRow *row : QList(m_rows))
        row->setPaused(isPaused);
}

void SessionRegistry::setPaused(SessionRow &row, bool isPaused)
{
    if (const QString connector = row.connectorId(); !connector.isEmpty())
        m_pausedConnectors.insert(connector, isPaused);
    row.setPaused(isPaused);
}

void SessionRegistry::setKeptAlive(SessionRow &row, bool isKept)
{
    row.setKeptAlive(isKept);
    m_slots.allocate(); // There may be one parked REA too many now.
}

Result<Approval> SessionRegistry::answer(const QString &approvalId, Approval::Answer answer)
{
    for (const Session *session : sessions()) {
        if (const std::optional<Approval> approval = session->guard().answer(approvalId, answer))
            return *approval;
    }
    return failure(ErrorCode::NotFound,
                   trText("No call waits for the approval \"%1\". It may have been answered, "
                          "cancelled by its client, or refused after two minutes.")
                       .arg(approvalId.left(200)));
}

void SessionRegistry::list(Session &session)
{
    m_rows.append(&session);
    session.setPaused(m_pausedConnectors.value(session.connectorId(), m_areAllPaused));
    connect(&session, &Session::changed, this, &SessionRegistry::changed);
}

void SessionRegistry::onSessionFinished(Session &session)
{
    m_slots.remove(session);
    session.deleteLater();
    // A REA that is parked or still stopping stays in the list, in its session's place.
    Seat &seat = session.seat();
    InstanceRow *row = seat.workspace().leave(seat, session.howItEnded().value_or(SessionEnd()));
    if (!row)
        return unlist(session);
    m_rows.replace(m_rows.indexOf(&session), row);
    follow(*row);
}

void SessionRegistry::follow(InstanceRow &row)
{
    connect(&row, &SessionRow::changed, this, [this, &row] {
        emit changed();
        // There may be one parked REA too many now.
        if (row.desk() && row.desk()->isParked())
            m_context.scheduler.callAfter({}, this, [this] { m_slots.allocate(); });
    });
    connect(&row, &SessionRow::finished, this, [this, &row] { unlist(row); });
    emit row.changed();
}

/// Moves a row to the list of ended sessions. One that never had a REA, or that yielded its slot,
/// is dropped instead. That is routine, and would push the endings that matter out of the list.
void SessionRegistry::unlist(SessionRow &row)
{
    if (!m_rows.removeOne(&row))
        return;
    SessionDetail last = row.detail();
    if ((row.instance() || last.info.hasCalledTool) && last.info.end
        && last.info.end->reason != EndReason::Yielded) {
        last.info.state = SessionState::Ended;
        last.info.treeRootPid = 0; // Its REA may live on, for other chats.
        ++last.info.revision;
        if (m_config.recordEnded)
            m_config.recordEnded(last.info);
        m_ended.push_front(std::move(last));
        m_ended.resize(std::min(m_ended.size(), limits::endedSessions));
    }
    emit changed();
}

QList<Session *> SessionRegistry::sessions() const
{
    QList<Session *> found;
    for (SessionRow *row : m_rows) {
        if (auto *session = qobject_cast<Session *>(row))
            found.append(session);
    }
    return found;
}

Session *SessionRegistry::findOpen(QStringView id) const
{
    for (SessionRow *row : m_rows) {
        if (row->id() != id)
            continue;
        auto *session = qobject_cast<Session *>(row);
        if (session && session->isOpen() && session->transport() == Transport::Http)
            return session;
    }
    return nullptr;
}

Result<QString> SessionRegistry::resolve(const QString &prefix) const
{
    // Ended sessions count only if no live one matches, so they never make a live one ambiguous.
    QStringList live;
    QStringList ended;
    for (const SessionInfo &info : snapshot()) {
        if (!prefix.isEmpty() && info.id.startsWith(prefix, Qt::CaseInsensitive))
            (info.isLive() ? live : ended).append(info.id);
    }
    const QStringList &matches = live.isEmpty() ? ended : live;
    if (matches.size() == 1)
        return matches.first();
    if (matches.isEmpty())
        return failure(ErrorCode::NotFound,
                       u"No session has an id that starts with \"%1\"."_s.arg(prefix));
    return failure(
        ErrorCode::Ambiguous,
        u"\"%2\" fits %1 sessions; give more of the id."_s.arg(matches.size()).arg(prefix));
}

Result<SessionRow *> SessionRegistry::findByPrefix(const QString &prefix) const
{
    return resolve(prefix).and_then([this](const QString &id) -> Result<SessionRow *> {
        for (SessionRow *row : m_rows) {
            if (row->id() == id)
                return row;
        }
        return failure(ErrorCode::WrongState, trText("That session has already ended."));
    });
}

SessionInfo SessionRegistry::withSharing(SessionInfo info, const SessionRow &row) const
{
    const Desk *desk = row.desk();
    const SessionRow *first = nullptr;
    for (const SessionRow *other : desk ? m_rows : QList<SessionRow *>()) {
        if (other->desk() != desk)
            continue;
        first = first ? first : other;
        if (other != &row)
            info.sharesReaWith.append(other->id());
    }
    if (first && first != &row)
        info.reaCountedUnder = first->id();
    return info;
}

QList<SessionInfo> SessionRegistry::snapshot() const
{
    QList<SessionInfo> infos;
    for (const SessionRow *row : m_rows)
        infos.append(withSharing(row->info(), *row));
    for (const SessionDetail &ended : m_ended)
        infos.append(ended.info);
    return infos;
}

Result<SessionDetail> SessionRegistry::detail(const QString &prefix) const
{
    return resolve(prefix).and_then([this](const QString &id) -> Result<SessionDetail> {
        for (const SessionDetail &ended : m_ended) {
            if (ended.info.id == id)
                return ended;
        }
        return findByPrefix(id).map([this](const SessionRow *row) {
            SessionDetail live = row->detail();
            live.info = withSharing(live.info, *row);
            return live;
        });
    });
}

} // namespace bridge
