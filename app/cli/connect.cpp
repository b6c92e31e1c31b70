#include "app/cli/runners.h"
#include "app/cli/terminal.h"
#include "app/connector/connector.h"
#include "app/connector/output_writer.h"
#include "app/platform/os.h"
#include "app/rea/variables.h"
#include "bridge/base/fixed_limits.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QMutex>

#include <thread>

using namespace Qt::StringLiterals;

namespace app::cli {
namespace {

/// Passes input from the thread that reads stdin to the connector. That thread can't be stopped and
/// may outlive the connector, so it reaches the connector only through this shared object.
struct Inbox
{
    QMutex mutex;
    Connector *connector = nullptr;

    void post(const std::function<void(Connector &)> &job)
    {
        const QMutexLocker lock(&mutex);
        if (connector)
            QMetaObject::invokeMethod(
                connector, [job, to = connector] { job(*to); }, Qt::QueuedConnection);
    }
};

/// Reads stdin until it ends. This runs on its own thread, because stdin may be a file, which no
/// event loop can wait for.
void readInput(const std::shared_ptr<Inbox> &inbox)
{
    bridge::LineFramer framer(bridge::limits::largestRequest + 1);
    for (QByteArray bytes; !(bytes = os::readInput()).isEmpty();) {
        inbox->post([lines = framer.feed(bytes)](Connector &connector) {
            for (const QByteArray &line : lines)
                connector.readLine(line);
        });
    }
    inbox->post([last = framer.takeRest()](Connector &connector) {
        connector.readLine(last);
        connector.endInput();
    });
}

/// Parses the values of --env, each NAME or NAME=VALUE. A bare NAME takes its value from our own
/// environment. If it isn't set there it is left out, because a REA that the client started itself
/// wouldn't have had it either.
bridge::Result<QMap<QString, QString>> variablesIn(const QJsonArray &words)
{
    const bridge::Environment own = bridge::systemEnvironment();
    QMap<QString, QString> variables;
    for (const QJsonValue each : words) {
        const QString word = each.toString();
        const QString name = word.section(u'=', 0, 0);
        if (const bridge::Result<> valid = rea::Variable{name}.check({}); !valid)
            return bridge::failure(bridge::ErrorCode::InvalidArgument,
                                   u"--env: "_s + valid.error().english());
        if (word != name)
            variables.insert(name, word.sliced(name.size() + 1));
        else if (own.contains(name))
            variables.insert(name, own.value(name));
    }
    return variables;
}

} // namespace

ExitCode connect(const Invocation &invocation)
{
    const auto variables = variablesIn(invocation.arguments[u"env"].toArray());
    if (!variables) {
        terminal::printError(variables.error());
        return ExitCode::BadUsage;
    }
    if (os::isTerminal(os::Stream::Out))
        terminal::printToStderr(
            u"This is for MCP clients to run. To set one up: rea-bridge clients list"_s);
    // The writer is declared first so that it outlives the connector. The connector's session can
    // then end without waiting for a slow reader of stdout.
    OutputWriter writer;
    Connector connector(invocation.paths, {*variables, invocation.flag(u"lazy")});
    QObject::connect(&connector, &Connector::output, &writer, &OutputWriter::writeLine);
    QObject::connect(&writer, &OutputWriter::backedUp, &connector, &Connector::setOutputBackedUp,
                     Qt::QueuedConnection);
    QObject::connect(&writer, &OutputWriter::writeFailed, qApp, &QCoreApplication::quit);
    QObject::connect(&connector, &Connector::finished, &connector, [](bool isEndedByUser) {
        if (isEndedByUser)
            terminal::printError(u"The user ended this session."_s);
        QCoreApplication::quit();
    });
    const auto inbox = std::make_shared<Inbox>();
    inbox->connector = &connector;

    connector.start();
    std::thread(readInput, inbox).detach();
    QCoreApplication::exec();
    const QMutexLocker lock(&inbox->mutex);
    inbox->connector = nullptr;
    return ExitCode::Done;
}

} // namespace app::cli
