#include "app/cases/results/rea_reuse.h"

#include "app/journal/row_result.h"
#include "app/rea/replies.h"
#include "app/rea/tools/call_roles.h"
#include "app/rea/tools/reusable_queries.h"
#include "bridge/base/fixed_limits.h"
#include "bridge/base/utf8.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonArray>

using namespace Qt::StringLiterals;
using bridge::Message;
using bridge::Result;

namespace app {
namespace {

QByteArray halfKeyOf(const QJsonArray &facts)
{
    return QCryptographicHash::hash(QJsonDocument(facts).toJson(QJsonDocument::Compact),
                                    QCryptographicHash::Sha256)
        .first(16);
}

/// Returns the newest reply with this key, and the id of its Evidence. It blocks.
Result<std::pair<QByteArray, QString>> storedReply(const QString &file, const QString &caseName,
                                                   const QByteArray &key)
{
    using Stored = Result<std::pair<QByteArray, QString>>;
    if (!QFile::exists(file))
        return {};
    return JournalDatabase::open(file).and_then([&](const auto &journal) {
        return result_tables::reusableRow(journal->file(), caseName, key)
            .and_then([&](qint64 id) -> Stored {
                if (id == 0)
                    return {};
                return RowResult::read(*journal, id).map([](const RowResult &found) {
                    return std::pair(found.reply, found.row.evidenceId);
                });
            });
    });
}

} // namespace

bool ReaReuse::mayReuse(const Message &call) const
{
    return !m_isInDoubt && rea::reusableQueries().contains(call.name)
           && call.bytes.size() <= bridge::limits::smallMessage;
}

bool ReaReuse::changesAnswers(const Message &call) const
{
    return call.isToolCall()
           && (rea::changesLimits(call.name) || m_parts.tools.factsOf(call.name).changesAnalysis());
}

void ReaReuse::noteSent(const Message &request)
{
    m_isInDoubt |= changesAnswers(request) && !rea::isEdit(request.name);
}

void ReaReuse::noteEnd(const Message &call, const Message &reply)
{
    if (!rea::isEdit(call.name) || (reply.kind == Message::Kind::Result && !reply.isToolError))
        return;
    // An edit that has failed may have been made in part, unless the engine takes no edits at all.
    m_isInDoubt |=
        rea::payloadOf(QJsonDocument::fromJson(reply.bytes)[u"result"])[u"error"][u"code"]
        != "capability_unavailable"_L1;
}

QFuture<QByteArray> ReaReuse::engine()
{
    const quint64 changes = m_parts.observed().targetChanges;
    if (m_engineAt == changes)
        return finished(m_engine);
    return m_parts.tools.askForEngine().then([this, changes](const QJsonValue &binding) {
        m_engineAt = changes;
        return m_engine = rea::ghidraIn(binding);
    });
}

QByteArray ReaReuse::stateWith(const QByteArray &editHistory) const
{
    const rea::Observed seen = m_parts.observed();
    return halfKeyOf({QString::fromLatin1(m_parts.launch.toHex()), m_parts.tools.version(),
                      QString::fromUtf8(m_engine), seen.target, seen.targetHash,
                      QString::fromLatin1(editHistory.toHex())});
}

void ReaReuse::find(const Message &call, const bridge::Sample &sample,
                    const std::function<void(const Found &)> &done)
{
    const QJsonValue params = bridge::decodeJson(call.bytes)[u"params"];
    const QJsonValue arguments = params[u"arguments"];
    const bool isPlainQuery = params.isObject() && (arguments.isObject() || arguments.isUndefined())
                              && rea::onlyAnswers(arguments.toObject()) && !sample.hash.isEmpty()
                              && sample.hash == m_parts.observed().targetHash;
    const QByteArray query = halfKeyOf({sample.toJson(), call.name, arguments.toObject()});
    (isPlainQuery ? engine() : finished(QByteArray()))
        .then([this](const QByteArray &ghidra) {
            return ghidra.isEmpty() ? finished(std::optional<QByteArray>())
                                    : m_parts.edits.completeHistory(u"ghidra"_s);
        })
        .unwrap()
        .then([this, query](const std::optional<QByteArray> &history) {
            return history ? lookUp(stateWith(*history) + query) : finished(Found());
        })
        .unwrap()
        .then([this, done](const Found &found) {
            QMetaObject::invokeMethod(
                this, [done, found] { done(found); }, Qt::QueuedConnection);
        });
}

QFuture<bool> ReaReuse::awaitStoring()
{
    m_recentKeys.clear();
    return m_parts.archive.settle(this)
        .then([this](const Result<> &) { return m_parts.journal.flush(this); })
        .unwrap();
}

QFuture<ReaReuse::Found> ReaReuse::lookUp(const QByteArray &key)
{
    using Stored = Result<std::pair<QByteArray, QString>>;
    // A reply names its Evidence, which the chat may go on to use. A reset has set that aside.
    const auto checkEvidence = [this, key](const Stored &stored) {
        if (!stored || stored->second.isEmpty())
            return finished(Found{key});
        const auto check = [&archive = m_parts.archive, key, reply = *stored] {
            const Result<bool> isCurrent =
                archive.database().and_then([&reply](EvidenceDatabase *evidence) {
                    return evidence->isCurrent(reply.second.toLatin1());
                });
            return Found{key, isCurrent.value_or(false) ? reply.first : QByteArray()};
        };
        return futureOf<Found>([&](const auto &done) { m_parts.archive.run(this, check, done); });
    };
    return (m_recentKeys.contains(key) ? awaitStoring() : finished(true))
        .then([this, key](bool) {
            return inBackground(this, [file = m_parts.journal.file(), name = m_parts.caseName,
                                       key] { return storedReply(file, name, key); });
        })
        .unwrap()
        .then(checkEvidence)
        .unwrap();
}

bool ReaReuse::confirm(const QByteArray &key)
{
    constexpr qsizetype mostRecent = 1000;
    if (m_isInDoubt || m_engineAt != m_parts.observed().targetChanges
        || !key.startsWith(stateWith(m_parts.edits.history())))
        return false;
    if (m_recentKeys.size() == mostRecent)
        m_recentKeys.clear();
    m_recentKeys.insert(key);
    return true;
}

} // namespace app
