#include "app/rea/tools/mcp_probe.h"

#include "app/rea/tools/own_clients.h"
#include "bridge/base/fixed_limits.h"
#include "bridge/log/redactor.h"
#include "bridge/protocol/envelope.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTimer>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::ChildProcess;
using bridge::ErrorCode;
using bridge::failure;

namespace app {
namespace {

QByteArray probeRequest(int id, const QString &method, const QJsonObject &params)
{
    const QJsonObject message{
        {u"jsonrpc"_s, u"2.0"_s}, {u"id"_s, id}, {u"method"_s, method}, {u"params"_s, params}};
    return QJsonDocument(message).toJson(QJsonDocument::Compact);
}

} // namespace

McpProbe::McpProbe(const QString &keeper, QObject *parent)
    : QObject(parent)
    , m_child(*bridge::makeChildProcess(keeper, this))
    , m_framer(bridge::limits::largestRequest)
{
    connect(&m_child, &ChildProcess::output, this, [this](const QByteArray &bytes) {
        for (QByteArray &line : m_framer.feed(bytes)) {
            for (const bridge::Message &message : bridge::readServerLine(std::move(line)))
                read(message);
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
                   std::chrono::seconds timeout, QObject *context, const Done &done)
{
    auto *probe = new McpProbe(keeper, context);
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
    probe->m_clock.start();
    probe->m_child.writeLine(initializeRequest());
}

QByteArray McpProbe::initializeRequest()
{
    return probeRequest(
        1, u"initialize"_s,
        {{u"protocolVersion"_s, u"2025-11-25"_s},
         {u"capabilities"_s, QJsonObject()},
         {u"clientInfo"_s, QJsonObject{{u"name"_s, own_clients::connectionTest},
                                       {u"version"_s, QCoreApplication::applicationVersion()}}}});
}

void McpProbe::listTools(const QJsonObject &params)
{
    m_child.writeLine(probeRequest(++m_lastId, u"tools/list"_s, params));
}

void McpProbe::read(const bridge::Message &reply)
{
    if (m_outcome || !reply.isReply() || reply.id.value != QString::number(m_lastId))
        return;
    const QJsonDocument whole = QJsonDocument::fromJson(reply.bytes);
    const bool isHandshake = m_lastId == 1;
    if (reply.kind == bridge::Message::Kind::Error)
        return conclude(
            failure(ErrorCode::ReaRefused, whole[u"error"][u"message"].toString().left(600)));
    if (isHandshake) {
        m_answer = Answer::of(reply, m_clock);
        m_child.writeLine(R"({"jsonrpc":"2.0","method":"notifications/initialized"})"_ba);
        return listTools({});
    }
    m_answer.tools += whole[u"result"][u"tools"].toArray().size();
    if (const QJsonValue more = whole[u"result"][u"nextCursor"]; more.isString())
        listTools({{u"cursor"_s, more}});
    else
        conclude(m_answer);
}

void McpProbe::conclude(const bridge::Result<Answer> &outcome)
{
    if (!m_outcome)
        m_outcome = outcome;
    m_child.stop();
}

} // namespace app
