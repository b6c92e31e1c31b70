#include "app/rea/observing/observer.h"

#include "app/rea/observing/target_tracker.h"
#include "app/rea/replies.h"
#include "app/rea/versions.h"
#include "bridge/base/fixed_limits.h"
#include "bridge/call/call.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::Message;

namespace app::rea {
namespace {

/// Returns a null document for a large message, because parsing it would delay the relay.
QJsonDocument parseIfSmall(const Message &message)
{
    return message.bytes.size() <= bridge::limits::smallMessage
               ? QJsonDocument::fromJson(message.bytes)
               : QJsonDocument();
}

/// Finds the error code in a reply that is too large to parse. REA puts the code first in an error,
/// whether the error is structured content or JSON inside a string.
QString codeAtStartOf(const Message &reply)
{
    static const QRegularExpression code(uR"(error\\?":\{\\?"code\\?":\\?"?([\w-]{1,64}))"_s);
    return code.match(QString::fromLatin1(reply.bytes.left(1024))).captured(1);
}

QJsonValue argumentsOf(const Message &call)
{
    return parseIfSmall(call)[u"params"][u"arguments"];
}

class Observer : public bridge::SessionObserver
{
public:
    void clientSent(const Message &message) override
    {
        if (message.isReply()) {
            m_questions.remove(message.id);
        } else if (message.method == u"tools/list") {
            m_facts.relistDeadline.reset();
        } else if (message.isToolCall()) {
            m_isStateless = !message.protocolVersion.isEmpty();
            m_awaitsRetry = false;
            m_target.noteCall(message);
            m_facts.usesSnapshots |= message.name == u"snapshot_evidence_bundle";
        }
    }

    void serverSent(const Message &message) override
    {
        constexpr qsizetype maxQuestions = 1000;
        if (message.isRequest() && message.method == u"elicitation/create"
            && m_questions.size() < maxQuestions)
            m_questions.insert(message.id);
        else if (message.cancels.isValid())
            m_questions.remove(message.cancels);
        else if (message.method == u"notifications/tools/list_changed" && !m_facts.relistDeadline)
            m_facts.relistDeadline = bridge::Clock::now() + 3s;
    }

    QString serverAnswered(const Message &call, const Message &reply) override
    {
        const QString tool = call.isToolCall() ? call.name : QString();
        if (reply.kind == Message::Kind::Error || reply.isToolError)
            return noteFailure(tool, call, reply);
        if (tool.isEmpty())
            return {};
        if (m_isStateless && bridge::isQuestion(reply)) {
            m_awaitsRetry = true;
            return {};
        }
        noteSuccess(tool, call, reply);
        return {};
    }

    std::any facts() const override
    {
        Observed now = m_facts;
        now.target = m_target.path();
        now.targetHash = m_target.hash();
        now.targetChanges = m_target.changes();
        now.denials = m_denials.all();
        now.openQuestions = m_questions.size() + (m_awaitsRetry ? 1 : 0);
        return now;
    }

private:
    QString noteFailure(const QString &tool, const Message &call, const Message &reply)
    {
        const QJsonDocument whole = parseIfSmall(reply);
        const QJsonValue error =
            reply.isToolError ? payloadOf(whole[u"result"])[u"error"] : whole[u"error"];
        QString code = whole.isNull() ? codeAtStartOf(reply) : textOf(error[u"code"]).left(64);
        m_target.noteFailure(tool, reply.id, error);
        if (code == u"cleanup_incomplete")
            m_facts.unreleasedResources = textsOf(error[u"details"][u"resources"]);
        else if (code == u"permission_required")
            m_denials.noteRefusal(tool, argumentsOf(call), error);
        return code;
    }

    void noteSuccess(const QString &tool, const Message &call, const Message &reply)
    {
        if (!m_denials.all().isEmpty())
            m_denials.noteSuccess(tool, argumentsOf(call));
        // Only two kinds of reply are read. That of an open is read whatever its size, because a
        // case can't restore its target without the hash.
        const bool opens = opensTarget(tool);
        const QJsonDocument whole = opens                ? QJsonDocument::fromJson(reply.bytes)
                                    : tool == statusTool ? parseIfSmall(reply)
                                                         : QJsonDocument();
        const QJsonValue result = payloadOf(whole[u"result"])[u"result"];
        if (finishesCleanup(tool) || result[u"cleanup_pending"] == false)
            m_facts.unreleasedResources.reset();
        m_target.noteSuccess(tool, reply.id, result,
                             opens ? argumentsOf(call)[u"path"] : QJsonValue());
    }

    Observed m_facts; ///< It lacks what the members below hold.
    TargetTracker m_target;
    Denials m_denials;
    QSet<bridge::RpcId> m_questions;
    bool m_isStateless = false;
    bool m_awaitsRetry = false;
};

} // namespace

Observed Observed::from(const std::any &facts)
{
    const auto *seen = std::any_cast<Observed>(&facts);
    return seen ? *seen : Observed();
}

std::unique_ptr<bridge::SessionObserver> makeObserver()
{
    return std::make_unique<Observer>();
}

} // namespace app::rea
