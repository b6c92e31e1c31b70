#include "app/cases/samples/rea_edits.h"

#include "app/rea/tools/call_roles.h"

#include <QCryptographicHash>
#include <QUuid>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::Message;
using bridge::Notice;
using bridge::Result;
using bridge::Text;

namespace app {
namespace {

QByteArray historyAfter(const QByteArray &history, const Edit &edit)
{
    return QCryptographicHash::hash(history + edit.id.toUtf8(), QCryptographicHash::Sha256);
}

} // namespace

ReaEdits::ReaEdits(CaseArchive &archive, ReaTools &tools, rea::CurrentFacts observed, Ghidra ghidra)
    : m_archive(archive)
    , m_tools(tools)
    , m_observed(std::move(observed))
    , m_ghidra(ghidra)
{
}

bool ReaEdits::needsPreparation(const Message &request) const
{
    const QString hash = m_observed().targetHash;
    if (!request.isToolCall() || hash.isEmpty())
        return false;
    const bool isComplete = hash == m_opened.hash
                            && m_opened.completeAt == m_archive.samples().editCount()
                            && m_untold.isEmpty();
    if (isComplete)
        return rea::isEdit(request.name) && !m_opened.engine;
    return rea::isAnsweredByEngine(request.name)
           || (!m_tools.traitsOf(request.name).isReadOnly
               && rea::purposeOf(request) == bridge::Purpose::Query && rea::mayNeedEngine(request));
}

void ReaEdits::followTarget()
{
    if (const QString hash = m_observed().targetHash; hash != m_opened.hash)
        m_opened = {hash};
}

void ReaEdits::noteHeld(const Edit &edit)
{
    m_opened.held.insert(edit.id);
    m_opened.history = historyAfter(m_opened.history, edit);
}

QFuture<std::optional<QByteArray>> ReaEdits::completeHistory(const QString &engine)
{
    followTarget();
    m_opened.engine = engine;
    if (m_opened.completeAt == m_archive.samples().editCount())
        return finished(std::optional(m_opened.history));
    const auto addLacking = [this](const Result<QList<Edit>> &edits) -> std::optional<QByteArray> {
        if (!edits)
            return std::nullopt;
        QByteArray history = m_opened.history;
        for (const Edit &edit : *edits) {
            if (!m_opened.settled.contains(edit.id) && mustRepeat(edit))
                history = historyAfter(history, edit);
        }
        return history;
    };
    return futureOf<Result<QList<Edit>>>([this](const auto &done) {
               m_archive.run(
                   this,
                   [&book = m_archive.samples(), hash = m_opened.hash] {
                       return book.editsOf(hash);
                   },
                   done);
           })
        .then(addLacking);
}

std::shared_ptr<void> ReaEdits::prepare(const Message &request, const bridge::CaseClient &client,
                                        const std::function<void(const Notice &)> &done)
{
    m_waiters.append({client.sessionId, rea::isEdit(request.name), done});
    if (m_waiters.size() == 1)
        findLacking();
    return {};
}

void ReaEdits::findLacking()
{
    followTarget();
    m_countAtStart = m_archive.samples().editCount();
    const auto onRead = [this](const Result<QList<Edit>> &edits) {
        if (!edits) {
            m_untold = trText("This REA lacks the sample's names and comments, because they can't "
                              "be read: %1")
                           .arg(edits.error().message().asSentence());
            emit noted("restore_failed"_L1, m_untold.english());
        }
        m_lacking = edits.value_or(QList<Edit>());
        m_lacking.removeIf([this](const Edit &edit) { return m_opened.settled.contains(edit.id); });
        const bool isEditDue =
            std::any_of(m_waiters.cbegin(), m_waiters.cend(), std::mem_fn(&Waiter::isEdit));
        if (m_opened.engine || (m_lacking.isEmpty() && !isEditDue))
            return repeatNext();
        m_tools.askForEngine().then([this](const QJsonValue &engine) {
            m_opened.engine = engine[u"provider"][u"id"].toString();
            repeatNext();
        });
    };
    m_archive.run(
        this, [&book = m_archive.samples(), hash = m_opened.hash] { return book.editsOf(hash); },
        onRead);
}

bool ReaEdits::mustRepeat(const Edit &edit) const
{
    const QString engine = m_opened.engine.value_or(QString());
    if (engine == u"ida" || (engine == u"ghidra" && m_ghidra.hasProject))
        return false;
    const bool isInCheckpoint = engine == u"ghidra" && m_ghidra.hasCheckpoints
                                && !edit.checkpoint.isEmpty()
                                && edit.checkpoint == m_tools.version();
    return !isInCheckpoint && (edit.engine == engine || edit.engine.isEmpty() || engine.isEmpty());
}

void ReaEdits::repeatNext()
{
    while (!m_lacking.isEmpty() && !mustRepeat(m_lacking.first()))
        m_opened.settled.insert(m_lacking.takeFirst().id);
    if (m_lacking.isEmpty())
        return finish();
    if (!std::exchange(m_isRepeating, true))
        emit changed();
    const Edit edit = m_lacking.first();
    m_tools.callIfAllowed(m_waiters.first().sessionId, edit.tool, edit.arguments)
        .then([this, edit](const Result<QJsonValue> &result) { onRepeated(edit, result); });
}

void ReaEdits::onRepeated(const Edit &edit, const Result<QJsonValue> &result)
{
    const std::optional<ErrorCode> code =
        result ? std::nullopt : std::optional(result.error().code());
    if (code == ErrorCode::Interrupted || code == ErrorCode::WrongState) {
        const Waiter gone = m_waiters.takeFirst();
        m_isRepeating = !m_waiters.isEmpty();
        if (m_isRepeating)
            repeatNext();
        emit changed();
        return gone.done({trText(
            "REA wasn't given all of the sample's names and comments. Make the call again.")});
    }
    // The user who has refused one edit isn't asked about each of its kind.
    const qsizetype count = m_lacking.removeIf([&](const Edit &each) {
        const bool isSettled =
            each.id == edit.id || (code == ErrorCode::Cancelled && each.tool == edit.tool);
        if (isSettled)
            m_opened.settled.insert(each.id);
        return isSettled;
    });
    // REA may have made a part of an edit that it has failed, so no other REA is known to be like
    // it.
    if (!result && code != ErrorCode::Cancelled)
        m_opened.history = QUuid::createUuid().toRfc4122();
    if (result) {
        noteHeld(edit);
        ++m_given;
    } else if (std::exchange(m_failed, m_failed + count) == 0) {
        m_firstFailure = result.error();
    }
    repeatNext();
}

void ReaEdits::finish()
{
    m_opened.completeAt = m_countAtStart;
    if (m_given > 0)
        emit noted("restored"_L1, u"Edits: %1"_s.arg(std::exchange(m_given, 0)));
    if (m_failed > 0) {
        m_untold =
            trText("This REA lacks %1 of the sample's names and comments. The case keeps them for "
                   "the next one. %2")
                .arg(QString::number(std::exchange(m_failed, 0)), m_firstFailure.asSentence());
        emit noted("restore_failed"_L1, m_untold.english());
    }
    if (std::exchange(m_isRepeating, false))
        emit changed();
    for (const Waiter &waiter : std::exchange(m_waiters, {}))
        waiter.done(
            {m_untold.isEmpty() ? Text() : Text::join({m_untold, u"The next call will be run."_s}),
             [this] { m_untold = {}; }});
}

void ReaEdits::noteReply(const Message &call, const Message &reply)
{
    followTarget();
    if (!rea::isEdit(call.name) || reply.kind != Message::Kind::Result || reply.isToolError
        || m_opened.hash.isEmpty())
        return;
    const Edit edit{QUuid::createUuid().toString(QUuid::Id128), m_opened.hash,
                    m_opened.engine.value_or(QString()), call.name, rea::argumentsOfCall(call)};
    noteHeld(edit);
    m_opened.settled.insert(edit.id);
    if (const quint64 count = m_archive.samples().countEdit(); m_opened.completeAt == count - 1)
        m_opened.completeAt = count;
    m_archive.post([&book = m_archive.samples(), edit] { book.add(edit); });
}

void ReaEdits::noteCancel(const Message &call)
{
    // A cancel stops REA's Ghidra. If REA started another, that would lack the edits unseen.
    if (m_opened.engine != u"ghidra"_s || m_opened.held.isEmpty() || !rea::mayNeedEngine(call))
        return;
    m_opened.held.clear();
    m_opened.history.clear();
    emit spent(trText("a cancel had stopped its engine"));
}

void ReaEdits::noteCheckpoint()
{
    if (m_opened.engine == u"ghidra"_s && !m_opened.held.isEmpty())
        m_archive.post(
            [&book = m_archive.samples(), opened = m_opened, version = m_tools.version()] {
                book.noteCheckpoint(opened.hash, opened.held, version);
            });
}

} // namespace app
