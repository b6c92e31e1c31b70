#include "app/cli/ask.h"
#include "app/cli/command_table.h"
#include "app/cli/terminal.h"
#include "app/connector/connector.h"
#include "app/connector/input_reader.h"
#include "app/connector/output_writer.h"
#include "app/platform/os.h"
#include "app/rea/launch/variables.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace app::cli {
namespace {

/// Parses the values of --env, each NAME or NAME=VALUE. A bare NAME takes its value from our own
/// environment. If it isn't set there it is left out, because a REA that the client started itself
/// wouldn't have had it either.
bridge::Result<QMap<QString, QString>> variablesIn(const QStringList &words)
{
    const bridge::Environment own = bridge::systemEnvironment();
    QMap<QString, QString> variables;
    for (const QString &word : words) {
        const QString name = word.section(u'=', 0, 0);
        if (const bridge::Result<> valid = rea::Variable{name}.check({}); !valid)
            return bridge::failure(bridge::ErrorCode::InvalidArgument,
                                   u"--env: "_s + valid.error().english());
        const QString key = bridge::variableKey(name);
        if (word != name)
            variables.insert(key, word.sliced(name.size() + 1));
        else if (own.contains(key))
            variables.insert(key, own.value(key));
    }
    return variables;
}

ExitCode runConnect(const Invocation &invocation)
{
    const auto variables = checkNamedCase(invocation).and_then([&invocation] {
        return variablesIn(invocation.words(u"env"));
    });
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
    Connector connector(invocation.paths,
                        {*variables, invocation.flag(u"lazy"), invocation.text(u"case")});
    QObject::connect(&connector, &Connector::output, &writer, &OutputWriter::writeLine);
    QObject::connect(&writer, &OutputWriter::backedUp, &connector, &Connector::setOutputBackedUp,
                     Qt::QueuedConnection);
    QObject::connect(&writer, &OutputWriter::writeFailed, qApp, &QCoreApplication::quit);
    QObject::connect(&connector, &Connector::finished, &connector, [](bool isEndedByUser) {
        if (isEndedByUser)
            terminal::printError(u"The user ended this session."_s);
        QCoreApplication::quit();
    });
    const InputReader reader;
    QObject::connect(&reader, &InputReader::lineRead, &connector, &Connector::readLine);
    QObject::connect(&reader, &InputReader::ended, &connector, &Connector::endInput);

    connector.start();
    QCoreApplication::exec();
    return ExitCode::Done;
}

} // namespace

Command connectCommand()
{
    return {"connect",
            "Be a stdio MCP server that relays to the host, starting it if need be",
            {flag("lazy", "--lazy", "Answer from a cache, and start REA only when it is needed"),
             joinedCase,
             {Parameter::Kind::RepeatedValue, "env", "--env",
              "Give a variable to this session's REA alone; without a value, pass ours on",
              "NAME[=VALUE]"}},
            runConnect};
}

} // namespace app::cli
