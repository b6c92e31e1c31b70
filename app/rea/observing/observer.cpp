#include "app/rea/observing/observer.h"

#include "app/rea/replies.h"
#include "app/rea/versions.h"
#include "bridge/base/fixed_limits.h"
#include "bridge/session/open_questions.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::Message;

namespace app::rea {
namespace {

constexpr qsizetype smallMessage = qsizetype{64} * 1024;

/// Returns a null document for a large message, because parsing it would delay the relay.
QJsonDocument parseIfSmall(const Message &message)
{
    return message.bytes.size() <= smallMessage ? QJsonDocument::fromJson(message.bytes)
                                                : QJsonDocument();
}

/// Finds the error code in a reply that is too large to parse. REA puts the code first in an error,
/// whether the error is structured content or JSON inside a string.
QString codeAtStartOf(const Message &reply)
{
    static const QRegularExpression code(uR"(error\\?":\{\\?"code\\?":\\?"?([\w-]{1,64}))"_s);
    return code.match(QString::fromLatin1(reply.bytes.left(1024))).captured(1);
}

Denial denialIn(const QJsonValue &error)
{
    const QJsonValue remediation = error[u"remediation"];
    Denial denial{.capability = textOf(error[u"details"][u"capability"]),
                  .executables = textsOf(error[u"details"][u"requested"][u"executables"]),
                  .remedy = textOf(remediation[u"action"])};
    if (const QJsonValue restart = remediation[u"restart_required"]; restart.isBool())
        denial.needsRestart = restart.toBool();
    const QJsonObject missing = error[u"details"][u"missing"].toObject();
    for (auto scope = missing.begin(); scope != missing.end(); ++scope) {
        const QJsonValue value = scope.value();
        const QStringList items = value == true
                                      ? QStringList{u"true"_s}
                                      : textsOf(value.isArray() ? value : QJsonArray{value});
        if (!items.isEmpty())
            denial.missing.insert(scope.key().left(64), items);
    }
    return denial;
}

QJsonValue argumentsOf(const Message &call)
{
    return parseIfSmall(call)[u"params"][u"arguments"];
}

/// Returns a hash of the call, so that a later identical call can be recognised without keeping the
/// arguments.
QByteArray fingerprintOf(const QString &tool, const Message &call)
{
    return QCryptographicHash::hash(tool.toUtf8()
                                        + QJsonDocument(argumentsOf(call).toObject()).toJson(),
                                    QCryptographicHash::Sha256);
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
            m_facts.usesSnapshots |= message.name == u"snapshot_evidence_bundle";
            // A call that the user cancels is never answered, so its entry stays until this clears
            // it.
            if (m_calls.size() > bridge::limits::requestsInFlight)
                m_calls.clear();
            if (message.bytes.size() <= smallMessage)
                m_calls.insert(message.id, message);
        } else if (message.cancels.isValid()) {
            m_calls.remove(message.cancels);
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

    QString serverAnswered(const QString &tool, const Message &reply) override
    {
        const Message call = m_calls.take(reply.id);
        if (reply.kind == Message::Kind::Error || reply.isToolError)
            return noteFailure(tool, call, reply);
        if (tool.isEmpty())
            return {};
        if (m_isStateless && bridge::OpenQuestions::isQuestion(reply)) {
            m_awaitsRetry = true;
            return {};
        }
        if (!m_facts.denials.isEmpty())
            m_facts.denials.removeIf(
                [this, same = fingerprintOf(tool, call)](const Denial &denial) {
                    return m_deniedCalls.value(denial.number) == same
                           && m_deniedCalls.remove(denial.number);
                });
        if (finishesCleanup(tool))
            m_facts.unreleasedResources.reset();
        if (closesTarget(tool))
            setTarget({});
        else if (reportsTarget(tool))
            noteTarget(tool, call, reply);
        return {};
    }

    std::any facts() const override
    {
        Observed now = m_facts;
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
        // An open that fails may have closed the old target, and REA 6 then says what is open.
        if (const QJsonValue open = error[u"details"][u"selection_at_failure"]; open.isObject())
            setTarget(open);
        else if (const QJsonValue binary = error[u"details"][u"target_at_open_completion"];
                 !binary.isUndefined())
            setTarget(binary);
        if (code == u"cleanup_incomplete") {
            m_facts.unreleasedResources = textsOf(error[u"details"][u"resources"]);
            if (tool == u"close_binary") // REA closes the target even if its cleanup fails.
                setTarget({});
        } else if (code == u"permission_required") {
            noteDenial(denialIn(error), tool, call);
        }
        return code;
    }

    void noteDenial(Denial denial, const QString &tool, const Message &call)
    {
        constexpr qsizetype most = 100;
        QList<Denial> &all = m_facts.denials;
        denial.tool = tool;
        const auto same = std::find_if(all.begin(), all.end(), [&denial](const Denial &each) {
            return each.isSameAs(denial);
        });
        denial.number = same == all.end() ? ++m_denials : all.takeAt(same - all.begin()).number;
        m_deniedCalls.insert(denial.number, fingerprintOf(tool, call));
        all.append(denial);
        if (all.size() > most)
            m_deniedCalls.remove(all.takeFirst().number);
    }

    void noteTarget(const QString &tool, const Message &call, const Message &reply)
    {
        const QJsonValue status = payloadOf(parseIfSmall(reply)[u"result"])[u"result"];
        if (status[u"cleanup_pending"] == false)
            m_facts.unreleasedResources.reset();
        if (const QJsonObject target = targetIn(status);
            !target.isEmpty() || status[u"open"] == false)
            setTarget(target);
        else if (tool != u"binary_session") // The reply was too large to parse, so use the call.
            setTarget(QJsonObject{{u"path"_s, argumentsOf(call)[u"path"]}});
    }

    void setTarget(const QJsonValue &target)
    {
        m_facts.target = textOf(target[u"path"]);
        m_facts.targetHash = textOf(target[u"sha256"]);
    }

    Observed m_facts;
    QSet<bridge::RpcId> m_questions;
    QHash<bridge::RpcId, Message> m_calls; ///< The small tool calls that are in flight.
    /// The fingerprint of the last denied call, by the denial's number.
    QHash<quint64, QByteArray> m_deniedCalls;
    quint64 m_denials = 0;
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
