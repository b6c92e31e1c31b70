#include "app/connector/connector.h"

#include "app/platform/files.h"
#include "app/platform/os.h"
#include "bridge/base/fixed_limits.h"
#include "bridge/protocol/end_reason.h"
#include "bridge/protocol/envelope.h"
#include "bridge/protocol/listing_request.h"
#include "bridge/protocol/stand_in.h"

#include <QDir>
#include <QUuid>

using namespace Qt::StringLiterals;
using bridge::EndReason;
using bridge::Message;
using bridge::RpcCode;
using bridge::rpcError;

namespace app {
namespace {

constexpr auto stateIsLost = "REA's analysis state was lost, so open the target again."_L1;
constexpr auto stateIsLeftBehind = "Its earlier work isn't here, so check which target is open."_L1;
constexpr auto rootsAreUnknown =
    "This call wasn't run. The client hasn't answered roots/list, so its case is unknown. "
    "Try again, or start the connector in the project's folder, or with --case."_L1;
constexpr auto stateIsRestored = ". The next call goes on with the same sample."_L1;

QString withAdvice(const QString &cause, const QString &advice)
{
    return bridge::Text(cause).asSentence().english() + u' ' + advice;
}

} // namespace

Connector::Connector(const Paths &paths, const Options &options, QObject *parent)
    : QObject(parent)
    , m_socket(paths.socket)
    , m_crashSign(paths.crashSign())
    , m_greeting{.launch = {.folder = os::workingFolder(),
                            .variables = options.variables,
                            .caseName = options.caseName},
                 .isLazy = options.isLazy,
                 .connectorId = QUuid::createUuid().toString(QUuid::Id128)}
    , m_starter(paths, options.variables.keys())
    , m_replay([this](const QByteArray &line) { m_link->send(line); })
{
    connect(&m_starter, &HostStarter::finished, this, &Connector::onHostStarted);
    connect(&m_roots, &ClientRoots::output, this, &Connector::output);
    connect(&m_roots, &ClientRoots::named, this, &Connector::onRootsNamed);
    connect(&m_roots, &ClientRoots::timedOut, this, [this] {
        stopWaitingForRoots();
        advance();
    });
}

void Connector::start()
{
    m_starter.ensure();
}

void Connector::readLine(QByteArray line)
{
    if (m_isFinished)
        return;
    if (line.size() > bridge::limits::largestRequest)
        return emit output(rpcError(RpcCode::InvalidRequest, u"Request body too large"_s));
    if (!QByteArrayView(line).isValidUtf8()) // REA reads bad bytes as replacement characters.
        line = QString::fromUtf8(QByteArrayView(line)).toUtf8();
    // Like REA, we ignore whatever isn't a message. REA would also leave a malformed request
    // unanswered for ever, but we answer it with an error that says what is wrong.
    const bridge::ClientInput input =
        bridge::readClientInput(std::move(line), bridge::link::anyDepth);
    for (const Message &message : input.messages) {
        if (input.flaw.isEmpty() && m_roots.read(message))
            continue;
        if (input.flaw.isEmpty())
            accept(message);
        else if (message.isRequest() && message.id.isValid())
            emit output(
                rpcError(RpcCode::InvalidRequest, u"Invalid Request: "_s + input.flaw, message.id));
    }
    advance();
}

void Connector::endInput()
{
    m_hasInputEnded = true;
    setOutputBackedUp(m_isOutputBackedUp);
    advance();
}

void Connector::setOutputBackedUp(bool isBackedUp)
{
    m_isOutputBackedUp = isBackedUp;
    // Once the input has ended we keep reading from the host, or output that the client never reads
    // would keep its REA in a slot.
    if (m_link)
        m_link->setPaused(isBackedUp && !m_hasInputEnded);
}

void Connector::accept(const Message &message)
{
    if (message.isRequest())
        acceptRequest(message);
    else if (!message.isReply())
        acceptNotification(message);
    else if (const std::optional<QByteArray> answer = m_questions.toRea(message); answer && m_link)
        m_link->send(*answer);
}

void Connector::acceptRequest(const Message &request)
{
    const bool isStateless = m_isStateless.value_or(!request.protocolVersion.isEmpty());
    const bool isOursToAnswer = request.method == u"ping" && !hasRea();
    if (!request.isDiscovery() && !isOursToAnswer)
        m_isStateless = isStateless;
    if (request.isSubscription && isStateless && m_subscriptions.add(request))
        return;

    if (isOursToAnswer)
        emit output(bridge::stand_in::pong(request.id, isStateless));
    else if (request.isToolCall() && !m_unreportedLoss.isEmpty())
        emit output(rpcError(RpcCode::InternalError,
                             u"This call wasn't run. The last session ended: "_s
                                 + withAdvice(std::exchange(m_unreportedLoss, {}), m_lossAdvice),
                             request.id));
    else
        m_queued.append(request);
}

void Connector::acceptNotification(const Message &notification)
{
    m_handshake.noteNotification(notification);
    if (const bridge::RpcId &id = notification.cancels; id.isValid()) {
        // A cancellation skips the queue, because the queue may be waiting for that request to end.
        const bool isAtRea = m_inFlight.takeRequest(id) || m_subscriptions.remove(id);
        if (isAtRea && hasRea())
            m_link->send(notification.bytes);
        if (isAtRea || m_queued.takeRequest(id))
            return;
    }
    const bool isSentByReplay =
        m_handshake.initialize && !hasRea() && notification.bytes == m_handshake.initialized;
    if (!isSentByReplay)
        m_queued.append(notification);
}

void Connector::advance()
{
    if (m_isFinished)
        return;
    const bool isAtToolCall = !m_queued.isEmpty() && m_queued.first().isToolCall();
    if (m_handshake.initialize && (!m_handshake.initialized.isEmpty() || isAtToolCall))
        m_roots.askIfDue(isAtToolCall);
    if (m_hasInputEnded && m_link && m_link->isWelcomed() && m_roots.holdsCalls(true))
        stopWaitingForRoots();
    if (!m_link && (m_queued.requestCount() == 0 || !reachHost())) {
        if (m_queued.requestCount() > 0)
            return; // The host is being started.
        // A notification is no reason to start a REA, which wouldn't know what it is about.
        m_queued.takeAll();
        outputAll(m_subscriptions.acknowledge());
        if (m_hasInputEnded) {
            m_isFinished = true;
            emit finished(false);
        }
        return;
    }
    if (!m_replay.isWaiting())
        sendQueued();
    m_link->setWaiting(!m_link->isWelcomed() || m_replay.isWaiting() || !m_inFlight.isEmpty()
                       || m_hasInputEnded);
    if (m_hasInputEnded && !m_replay.isWaiting() && m_queued.isEmpty())
        m_link->endInput();
}

bool Connector::reachHost()
{
    if (m_starter.isBusy())
        return false;
    if (openLink())
        return true;
    // A host that crashed is started again, and one that the user quit isn't.
    if (!m_hasSeenHost || QFileInfo::exists(m_crashSign))
        m_starter.ensure();
    else
        m_starter.awaitSocket();
    return false;
}

/// REA accepts any number of requests, even several with the same id, but the host has limits. So a
/// request that the host would refuse stays in the queue until earlier ones have been answered.
bool Connector::mustWait(const Message &message) const
{
    if (message.isToolCall() && m_roots.holdsCalls(m_link->isWelcomed()))
        return true;
    return message.isRequest() && !m_inFlight.isEmpty()
           && (m_inFlight.holdsRequest(message.id)
               || m_inFlight.requestCount() + m_subscriptions.size()
                      >= bridge::limits::requestsInFlight
               || m_inFlight.bytes() + message.bytes.size() > bridge::limits::largestRequest);
}

void Connector::sendQueued()
{
    if (!m_handshake.initialize && std::exchange(m_toolsMayDiffer, false))
        outputAll(m_subscriptions.announceToolChange());
    for (const QByteArray &request : m_subscriptions.takeUnsent())
        m_link->send(request);
    while (!m_queued.isEmpty() && !mustWait(m_queued.first())) {
        const Message message = m_queued.takeFirst();
        if (message.isToolCall() && m_roots.askInReplyTo(message))
            continue;
        m_link->send(message.bytes);
        m_hasAnalysis |= message.isToolCall();
        if (message.isRequest())
            m_inFlight.append(message);
    }
}

void Connector::onRootsNamed(const QStringList &folders)
{
    if (m_link)
        m_link->sendRoots(folders);
}

/// Fails the calls that wait for the roots, because they might belong under a case's rules.
void Connector::stopWaitingForRoots()
{
    if (!m_greeting.launch.caseName.isEmpty())
        return m_roots.giveUp();
    for (const Message &message : m_queued.takeAll()) {
        if (message.isToolCall())
            emit output(rpcError(RpcCode::ServerError, rootsAreUnknown, message.id));
        else
            m_queued.append(message);
    }
}

void Connector::outputAll(const QByteArrayList &messages)
{
    for (const QByteArray &message : messages)
        emit output(message);
}

bool Connector::openLink()
{
    // Like a REA that the client had started, we follow the folder when it is renamed. A folder
    // that was deleted has no path, and the host reports its last one as gone.
    if (const QString folder = os::workingFolder(); !folder.isEmpty())
        m_greeting.launch.folder = folder;
    m_greeting.launch.folderId = os::fileIdentity(u"."_s);
    const QString typed = typedWorkingFolder();
    m_greeting.launch.typedFolder = typed == m_greeting.launch.folder ? QString() : typed;
    m_greeting.roots = m_roots.folders();
    auto link = std::make_unique<HostLink>(this);
    if (!link->open(m_socket, m_greeting))
        return false;
    m_link = link.release();
    m_hasSeenHost = true;
    connect(m_link, &HostLink::welcomed, this, [this](const bridge::link::Welcome &welcome) {
        m_caseName = welcome.caseName;
        advance();
    });
    connect(m_link, &HostLink::rootsWanted, this, [this] {
        m_roots.want();
        advance();
    });
    connect(m_link, &HostLink::remembered, this,
            [this](const bridge::link::Memory &memory) { m_greeting.memory = memory; });
    connect(m_link, &HostLink::received, this, &Connector::onReceived);
    connect(m_link, &HostLink::ended, this, &Connector::onEnded);
    connect(m_link, &HostLink::stalled, this, &Connector::onStalled);
    setOutputBackedUp(m_isOutputBackedUp);
    m_replay.start(m_handshake);
    return true;
}

void Connector::onHostStarted(const QString &problem)
{
    m_hasSeenHost |= problem.isEmpty();
    if (!problem.isEmpty())
        failAll(RpcCode::ServerError, problem);
    advance();
}

void Connector::onReceived(const Message &message)
{
    // Once the input has ended no other REA will follow, so the client must see the reply that ends
    // a subscription.
    if (!(m_hasInputEnded && message.isReply()) && m_subscriptions.hidesFromClient(message))
        return;
    if (!message.isReply())
        return emit output(m_questions.toClient(message));
    if (m_replay.isWaiting())
        return onReplyToReplay(message);
    const std::optional<Message> request = m_inFlight.takeRequest(message.id);
    if (request && request->isInitialize() && message.kind == Message::Kind::Result)
        m_handshake.initialize = request;
    if (request || m_subscriptions.remove(message.id) || !message.id.isValid())
        emit output(message.bytes);
    advance();
}

void Connector::onReplyToReplay(const Message &reply)
{
    using Outcome = bridge::HandshakeReplay::Outcome;
    const Outcome outcome = m_replay.readReply(reply);
    if (outcome == Outcome::NotTheAnswer)
        return;
    if (outcome == Outcome::Refused)
        return onEnded({nameOf(EndReason::InitializeRefused),
                        u"the new REA refused the client's handshake"_s});
    if (std::exchange(m_toolsMayDiffer, false))
        emit output(bridge::stand_in::notification(bridge::toolList.changed));
    advance();
}

void Connector::onStalled()
{
    const QString why = u"REA Bridge isn't answering. It may be frozen; see: rea-bridge status"_s;
    // Hanging up would end the session, and a host that wakes up again still has the analysis.
    if (m_hasAnalysis && m_link->isWelcomed() && !m_hasInputEnded) {
        failAll(RpcCode::ServerError, why + ". This request may yet be run."_L1);
        advance();
    } else {
        onEnded({bridge::link::refused, why});
    }
}

void Connector::onEnded(const bridge::link::CloseNotice &notice)
{
    const auto is = [&notice](EndReason reason) { return notice.reason == nameOf(reason); };
    m_link->disconnect(this);
    std::exchange(m_link, nullptr)->deleteLater();
    m_replay.abandon();
    m_subscriptions.forgetRea();
    // Analysis was lost only if both ends know of a tool call. One that we sent may not have
    // reached REA, and after a crash of the host `calledTool` is merely assumed.
    // In a case it is parked or restored, and the host reports whatever is missing.
    if (std::exchange(m_hasAnalysis, false) && notice.calledTool) {
        if (!m_caseName.isEmpty())
            m_greeting.workedIn = m_caseName;
        else if (!is(EndReason::ClosedByClient))
            std::tie(m_unreportedLoss, m_lossAdvice) = std::pair(notice.detail, stateIsLost);
    }
    const bool hasLeftCase = notice.reason == bridge::link::leftCase;
    if (hasLeftCase) {
        m_greeting.workedIn.clear();
        m_unreportedLoss = notice.detail;
        m_lossAdvice = stateIsLeftBehind;
    }

    const bool isRefused = notice.reason == bridge::link::refused;
    m_toolsMayDiffer |= !isRefused && !is(EndReason::Yielded);
    if (isRefused) {
        failAll(RpcCode::ServerError, notice.detail);
    } else if (hasLeftCase || is(EndReason::Yielded) || is(EndReason::Moved)
               || (is(EndReason::IdleTimeout) && !m_hasInputEnded)
               || (is(EndReason::Restarted) && notice.wasIdle)) {
        // The host ends a session for these reasons only when nothing is in flight. So REA never
        // saw the requests that we sent meanwhile, and it is safe to send them again.
        for (const Message &message : takeUnanswered())
            accept(message);
    } else {
        const bool mayRestore = !m_greeting.workedIn.isEmpty() && !is(EndReason::EndedByUser)
                                && !is(EndReason::CaseRemoved) && !m_hasInputEnded;
        failAll(RpcCode::InternalError,
                u"Session ended: "_s + notice.detail + (mayRestore ? stateIsRestored : ""_L1));
    }
    outputAll(m_questions.withdrawAll());
    m_isFinished = is(EndReason::EndedByUser);
    if (m_isFinished)
        emit finished(true);
    // A lazy session costs nothing, and the user who has restarted it expects to see it again.
    if (is(EndReason::Restarted) && m_greeting.isLazy && m_handshake.initialize && !m_hasInputEnded)
        openLink();
    advance();
}

QList<Message> Connector::takeUnanswered()
{
    return m_inFlight.takeAll() + m_queued.takeAll();
}

void Connector::failAll(RpcCode code, const QString &why)
{
    bool hasReportedLoss = false;
    for (const Message &message : takeUnanswered()) {
        // The loss of the analysis state is reported in the error of a tool call, because an agent
        // seldom reads the errors of other requests.
        const bool reportsLoss = message.isToolCall() && !m_unreportedLoss.isEmpty();
        hasReportedLoss |= reportsLoss;
        if (message.isRequest())
            emit output(
                rpcError(code, reportsLoss ? withAdvice(why, m_lossAdvice) : why, message.id));
    }
    if (hasReportedLoss)
        m_unreportedLoss.clear();
}

} // namespace app
