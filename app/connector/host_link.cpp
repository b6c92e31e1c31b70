#include "app/connector/host_link.h"

#include "bridge/local_client/control_protocol.h"
#include "bridge/process/os.h"
#include "bridge/process/send_now.h"
#include "bridge/protocol/envelope.h"

using namespace Qt::StringLiterals;

namespace app {
namespace {

/// Makes a placeholder for an announced reply. Parsing it gives the id the same form as any other.
std::optional<bridge::Message> replyWithId(const QByteArray &id)
{
    const QList<bridge::Message> replies =
        bridge::readServerLine(R"({"jsonrpc":"2.0","result":{},"id":)" + id + '}');
    return replies.isEmpty() ? std::nullopt : std::optional(replies.first());
}

} // namespace

HostLink::HostLink(QObject *parent)
    : QObject(parent)
{
    connect(&m_socket, &QLocalSocket::readyRead, this, &HostLink::read);
    connect(
        &m_socket, &QLocalSocket::disconnected, this,
        [this] {
            setPaused(false);
            end({u"host_gone"_s, u"the REA Bridge host went away"_s, true});
        },
        Qt::QueuedConnection);
    m_eachSecond.callOnTimeout(this, &HostLink::countSilence);
}

bool HostLink::open(const QString &socket, const bridge::link::Greeting &greeting)
{
    m_socket.connectToServer(socket);
    if (!m_socket.waitForConnected(5000)
        || !bridge::os::peerIsThisUser(m_socket.socketDescriptor()))
        return false;
    QJsonObject command = bridge::link::toJson(greeting);
    command.insert(u"command"_s, bridge::link::command);
    command.insert(u"v"_s, bridge::localProtocolVersion);
    m_socket.write(QJsonDocument(command).toJson(QJsonDocument::Compact) + '\n');
    return true;
}

void HostLink::send(const QByteArray &message)
{
    if (m_welcomed)
        bridge::sendNow(m_socket, message + '\n');
    else
        m_beforeWelcome += message + '\n';
}

void HostLink::sendRoots(const QStringList &folders)
{
    send(bridge::link::rootsFollow
         + QJsonDocument(QJsonArray::fromStringList(folders)).toJson(QJsonDocument::Compact));
}

void HostLink::endInput()
{
    if (!std::exchange(m_hasInputEnded, true))
        send(bridge::link::endOfInput.toByteArray());
}

void HostLink::setPaused(bool paused)
{
    m_isPaused = paused;
    m_socket.setReadBufferSize(paused ? 1 : 0);
    read();
}

void HostLink::setWaiting(bool waiting)
{
    m_isWaiting = waiting;
    if (!waiting)
        m_silentSeconds = 0;
    else if (!m_eachSecond.isActive())
        m_eachSecond.start(std::chrono::seconds(1));
}

/// Counts the timer's ticks rather than the time that has passed. Otherwise a connector that was
/// itself suspended would take the host for frozen.
void HostLink::countSilence()
{
    constexpr int untilHeartbeat = 3;
    constexpr int untilStalled = 15;
    if (!m_isWaiting)
        return m_eachSecond.stop();
    m_silentSeconds = m_isPaused ? 0 : m_silentSeconds + 1;
    if (m_silentSeconds == untilHeartbeat && m_welcomed)
        send(bridge::link::heartbeat.toByteArray());
    if (m_silentSeconds == untilStalled) {
        m_silentSeconds = 0;
        emit stalled();
    }
}

void HostLink::read()
{
    if (m_isPaused || m_socket.bytesAvailable() == 0)
        return;
    m_silentSeconds = 0;
    using Skimming = bridge::LineReader::Skimming;
    const Skimming skimming = m_announced ? Skimming::Later : Skimming::Now;
    for (auto &[line, skimmer] : m_reader.feed(m_socket.readAll(), skimming)) {
        if (m_ended)
            return;
        if (std::optional<bridge::Message> reply = std::exchange(m_announced, {})) {
            reply->bytes = std::move(line);
            commitMemory();
            emit received(*reply);
        } else if (line.startsWith(bridge::link::replyFollows)) {
            m_announced = replyWithId(line.sliced(1));
        } else if (line.startsWith(bridge::link::memoryFollows)) {
            m_memory =
                bridge::link::Memory::fromJson(QJsonDocument::fromJson(line.sliced(1)).object());
        } else if (const auto notice = bridge::link::parseCloseNotice(line)) {
            commitMemory();
            end(*notice);
        } else if (!m_welcomed) {
            readWelcome(line);
        } else if (line == bridge::link::rootsWanted) {
            emit rootsWanted();
        } else if (line != bridge::link::heartbeat) {
            for (const bridge::Message &message :
                 bridge::readServerLine(std::move(line), std::move(skimmer))) {
                if (message.isReply())
                    commitMemory();
                emit received(message);
            }
        }
    }
}

void HostLink::commitMemory()
{
    if (const std::optional<bridge::link::Memory> memory = std::exchange(m_memory, {}))
        emit remembered(*memory);
}

void HostLink::readWelcome(const QByteArray &line)
{
    namespace link = bridge::link;
    const QJsonDocument answer = QJsonDocument::fromJson(line);
    if (!answer[u"result"].isObject())
        return end({link::refused, answer[u"error"].toString()});
    const link::Welcome welcome = link::parseWelcome(answer[u"result"]);
    if (welcome.version != link::version)
        return end({link::refused, link::mismatchAdvice(link::version, welcome.version)});
    m_welcomed = true;
    m_socket.write(std::exchange(m_beforeWelcome, {}));
    if (welcome.wantsRoots)
        emit rootsWanted();
    emit welcomed(welcome);
}

void HostLink::end(const bridge::link::CloseNotice &notice)
{
    if (!std::exchange(m_ended, true))
        emit ended(notice);
}

} // namespace app
