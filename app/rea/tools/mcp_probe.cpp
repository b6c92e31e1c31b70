#include "app/rea/tools/mcp_probe.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/log/redactor.h"
#include "bridge/protocol/envelope.h"

#include <QTimer>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::ChildProcess;
using bridge::ErrorCode;
using bridge::failure;

namespace app {
namespace {

/// A server's error may be of any length, and the probe's is shown in one row.
bridge::Failure shortened(const bridge::Error &error)
{
    return failure(error.code(), error.english().left(600));
}

} // namespace

McpProbe::McpProbe(const QString &keeper, Work work, QObject *parent)
    : QObject(parent)
    , m_work(std::move(work))
    , m_child(*bridge::makeChildProcess(keeper, this))
    , m_conversation(bridge::ClientKind::plain(), own_clients::connectionTest,
                     [this](const QByteArray &line) { m_child.writeLine(line); })
    , m_framer(bridge::limits::largestRequest)
{
    connect(&m_child, &ChildProcess::output, this, [this](const QByteArray &bytes) {
        for (QByteArray &line : m_framer.feed(bytes)) {
            for (const bridge::Message &message : bridge::readServerLine(std::move(line))) {
                if (!m_outcome)
                    m_conversation.read(message);
            }
        }
    });
    connect(&m_child, &ChildProcess::errorOutput, this,
            [this](const QByteArray &bytes) { m_lastErrors = (m_lastErrors + bytes).right(4096); });
    connect(&m_child, &ChildProcess::done, this, [this](const bridge::ExitStatus &status) {
        const QString words =
            bridge::Redactor().redact(QString::fromUtf8(m_lastErrors)).simplified().right(400);
        conclude(failure(ErrorCode::ProgramFailed,
                         u"It %1. %2"_s.arg(status.describe(), words).trimmed()));
    });
}

void McpProbe::run(const QString &keeper, const bridge::Launch &launch,
                   std::chrono::seconds timeout, QObject *context, const Done &done,
                   const Work &work)
{
    auto *probe = new McpProbe(keeper, work, context);
    connect(&probe->m_child, &ChildProcess::gone, probe, [probe, done] {
        probe->deleteLater();
        done(probe->m_outcome.value_or(failure(ErrorCode::ProgramFailed, {})));
    });
    QTimer::singleShot(timeout, probe, [probe, timeout] {
        probe->conclude(
            failure(ErrorCode::TimedOut,
                    trText("It didn't answer within %1 s.").arg(QString::number(timeout.count()))));
    });
    probe->m_child.start(launch, 2s);

    probe->shakeHands();
}

void McpProbe::shakeHands()
{
    QElapsedTimer clock;
    clock.start();
    m_conversation.ask(u"initialize"_s, {}, [this, clock](const bridge::Result<QByteArray> &reply) {
        if (!reply)
            return conclude(shortened(reply.error()));
        m_conversation.confirmHandshake();
        listTools(Answer::of(bridge::readServerLine(*reply).value(0), clock));
    });
}

void McpProbe::listTools(const Answer &answer)
{

    rea::McpClient(std::bind_front(&bridge::Conversation::ask, &m_conversation), this)
        .listTools()
        .then([this, answer](const bridge::Result<rea::ToolList> &tools) {
            if (!tools)
                return conclude(shortened(tools.error()));
            doWork(
                {answer.server, answer.protocolVersion, answer.handshakeTime, tools->hints.size()});
        });
}

void McpProbe::doWork(Answer answer)
{
    if (!m_work)
        return conclude(answer);
    m_work({std::bind_front(&bridge::Conversation::ask, &m_conversation), this})
        .then([this, answer](const bridge::Result<QString> &output) mutable {
            if (!output)
                return conclude(shortened(output.error()));
            answer.output = *output;
            conclude(answer);
        });
}

void McpProbe::conclude(const bridge::Result<Answer> &outcome)
{
    if (!m_outcome)
        m_outcome = outcome;
    m_child.stop();
}

} // namespace app
