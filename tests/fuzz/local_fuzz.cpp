#include "fuzz.h"

#include "app/connector/connector.h"
#include "bridge/local/connector_link.h"
#include "bridge/local/control_call.h"
#include "bridge/log/log.h"
#include "bridge/protocol/envelope.h"
#include "bridge/registry/session_registry.h"
#include "bridge/session/session.h"

#include <QCoreApplication>
#include <QLocalServer>
#include <QTemporaryDir>

namespace fuzz {
namespace {

/// Long enough for a line to cross a socket and be answered.
void settle()
{
    for (int turn = 0; turn < 4; ++turn) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

QLocalServer &scratchServer()
{
    static const QTemporaryDir folder;
    static QLocalServer server;
    expect(server.isListening() || server.listen(folder.filePath("socket")), "a socket opens");
    return server;
}

/// The host's end, as a command and then as a session whose REA can't be started.
void feedHost(const QByteArray &input)
{
    bridge::Log log("fuzz");
    bridge::EventLoopScheduler scheduler;
    bridge::SessionRegistry sessions(bridge::Logger(log), scheduler, [](const QString &keeperPath) {
        return bridge::makeChildProcess(keeperPath);
    });
    sessions.setConfig(
        {.slotLimits = {1}, .resolveLaunch = [](const auto &, QObject *context, const auto &done) {
             QTimer::singleShot(0, context, [done] {
                 done(bridge::failure(bridge::ErrorCode::WrongState, QString("no")));
             });
         }});
    QObject owner;
    QLocalSocket caller;
    caller.connectToServer(scratchServer().fullServerName());
    expect(scratchServer().waitForNewConnection(5000), "a caller is accepted");
    auto *call = new bridge::ControlCall(scratchServer().nextPendingConnection(), &owner);
    QObject::connect(call, &bridge::ControlCall::received, call, [&] {
        if (call->command() != "connect")
            return call->succeed(call->request());
        (new bridge::ConnectorLink(call->takeSocket(), bridge::link::parseGreeting(call->request()),
                                   sessions, 1024, bridge::Logger(log), &owner))
            ->welcome();
    });

    const qsizetype firstLine = input.indexOf('\n') + 1;
    for (const QByteArray &bytes : {input.first(firstLine), input.sliced(firstLine)}) {
        if (caller.state() == QLocalSocket::ConnectedState)
            caller.write(bytes);
        settle();
    }
    expect(firstLine == 0 || caller.canReadLine(), "a command is answered");
    while (caller.canReadLine()) {
        const QByteArray line = caller.readLine().chopped(1);
        expect(isOneLineOfJson(line.sliced(line.startsWith('!') ? 1 : 0)), "the host speaks JSON");
    }
}

/// Turns a script's "=REPLY" into an announcement of the reply's id, followed by the reply. The
/// connector trusts an announcement, so a script must not be able to make a false one.
QByteArray truthful(const QByteArray &line)
{
    if (!line.startsWith(bridge::link::replyFollows))
        return line;
    const QList<bridge::Message> messages = bridge::readServerLine(line.sliced(1));
    if (messages.size() != 1 || !messages.first().isReply())
        return {};
    return bridge::link::replyFollows + messages.first().id.token + '\n' + messages.first().bytes;
}

/// A real connector, between a scripted client and a scripted host.
class ConnectorTrial
{
public:
    ConnectorTrial()
    {
        QObject::connect(&m_connector, &app::Connector::output, [this](const QByteArray &line) {
            const QList<bridge::Message> messages = bridge::readServerLine(line);
            expect(messages.size() == 1, "the client gets whole messages only");
            if (messages.first().isReply() && messages.first().id.isValid())
                expect(++m_answered[messages.first().id] <= m_asked[messages.first().id],
                       "no request is answered twice");
        });
    }

    void fromClient(const QByteArray &line)
    {
        // The connector takes what REA would: bytes that aren't UTF-8, and any depth.
        const bridge::ClientInput input = bridge::readClientInput(
            QString::fromUtf8(QByteArrayView(line)).toUtf8(), bridge::link::anyDepth);
        for (const bridge::Message &message : input.messages) {
            if (message.isRequest())
                ++m_asked[message.id];
            m_cancelled.insert(message.cancels);
        }
        m_connector.readLine(line);
        accept();
    }

    void fromHost(const QByteArray &line)
    {
        if (m_host && m_host->state() == QLocalSocket::ConnectedState)
            m_host->write(truthful(line) + '\n');
        accept();
    }

    void crashHost()
    {
        while (m_host) {
            m_host.reset();
            accept();
        }
        for (const auto &[id, times] : m_asked.asKeyValueRange())
            expect(!id.isValid() || times != 1 || m_cancelled.contains(id) || m_answered[id] == 1,
                   "every request has an outcome");
    }

private:
    void accept()
    {
        settle();
        while (QLocalSocket *next = scratchServer().nextPendingConnection())
            m_host.reset(next);
    }

    // With no run folder it can never start a host.
    app::Connector m_connector{
        {.runFolder = "/dev/null/run", .socket = scratchServer().fullServerName()}, {}};
    std::unique_ptr<QLocalSocket> m_host;
    QHash<bridge::RpcId, int> m_asked;
    QHash<bridge::RpcId, int> m_answered;
    QSet<bridge::RpcId> m_cancelled;
};

/// A line that starts with "<" is the host's, and any other the client's.
void feedConnector(const QByteArray &script)
{
    ConnectorTrial trial;
    for (const QByteArray &line : script.split('\n').mid(0, 40)) {
        if (line.startsWith('<'))
            trial.fromHost(line.sliced(1));
        else
            trial.fromClient(line);
    }
    trial.crashHost();
}

} // namespace

void local(const QByteArray &input)
{
    if (input.startsWith('>'))
        feedConnector(input.sliced(1));
    else
        feedHost(input);
    settle();
}

} // namespace fuzz
