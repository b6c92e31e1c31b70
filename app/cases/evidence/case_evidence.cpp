#include "app/cases/evidence/case_evidence.h"

#include "app/rea/versions.h"

using namespace Qt::StringLiterals;
using bridge::Message;
using bridge::Notice;
using bridge::Text;

namespace app {
namespace {

/// Names the call that makes a parcel again.
QString callThatMakes(const Parcel &parcel)
{
    if (!parcel.revisions.isEmpty())
        return QString::fromUtf8(parcel.revisions.first().unknownId + ": record_unknown");
    const rea::RecordInfo &record = parcel.records.first();
    const QByteArray subject = record.path.isEmpty() ? QByteArray() : " on " + record.path;
    return QString::fromUtf8(record.id + ": " + record.operation + ' ' + record.parameters
                             + subject);
}

Text aboutRefused(const EvidenceSupply::Outcome &outcome)
{
    constexpr qsizetype mostNamed = 5;
    QStringList calls;
    for (const Parcel &parcel : outcome.refused.first(std::min(outcome.refused.size(), mostNamed)))
        calls.append(callThatMakes(parcel));
    if (outcome.refused.size() > mostNamed)
        calls.append(u"and %1 more"_s.arg(outcome.refused.size() - mostNamed));
    return u"REA won't import some of the case's Evidence. %1 These calls make it again: %2."_s.arg(
        outcome.whyRefused.asSentence().english(), calls.join(u"; "));
}

} // namespace

CaseEvidence::CaseEvidence(const QString &id, QString caseName, CaseArchive &archive,
                           ReaTools &tools, rea::CurrentFacts observed,
                           std::shared_ptr<Holdings> holdings)
    : m_caseName(std::move(caseName))
    , m_archive(archive)
    , m_tools(tools)
    , m_observed(std::move(observed))
    , m_holdings(std::move(holdings))
    , m_collector(id, archive, tools, m_holdings)
{
    connect(&archive, &CaseArchive::problemChanged, this, &CaseEvidence::changed);
    connect(&m_collector, &EvidenceCollector::problemChanged, this, &CaseEvidence::changed);
}

rea::EvidenceUse CaseEvidence::useOf(const Message &request) const
{
    return rea::EvidenceUse::of(request, m_tools.version(), m_observed().targetHash.toLatin1());
}

bool CaseEvidence::mayClear(const Message &request) const
{
    return request.isToolCall() && m_tools.traitsOf(request.name).mayClearEvidence;
}

bool CaseEvidence::needsPreparation(const Message &request) const
{
    return mayClear(request) || useOf(request).needsEvidence()
           || (m_archive.isOverloaded() && !m_tools.traitsOf(request.name).isReadOnly);
}

std::shared_ptr<void> CaseEvidence::prepare(const Message &request,
                                            const bridge::CaseClient &client,
                                            const std::function<void(const Notice &)> &done)
{
    const rea::EvidenceUse use = useOf(request);
    const bool clears = mayClear(request);
    if (!use.needsTurn()) {
        supplyAndSave(use, clears, client, done);
        return {};
    }
    // Only the call holds the turn, so a supply that is stuck when the call ends holds up nobody.
    const auto holder = std::make_shared<std::shared_ptr<void>>();
    m_archive.takeTurn(this,
                       [=, this, held = std::weak_ptr(holder)](const std::shared_ptr<void> &turn) {
                           if (const auto stillHeld = held.lock()) {
                               *stillHeld = turn;
                               supplyAndSave(use, clears, client, done);
                           }
                       });
    return holder;
}

void CaseEvidence::supplyAndSave(const rea::EvidenceUse &use, bool clears,
                                 const bridge::CaseClient &client,
                                 const std::function<void(const Notice &)> &done)
{
    const auto refuseIfUnsaved = [this, clears, done] {
        const Text why = problem();
        if (why.isEmpty())
            return done({});
        done(
            {u"The case can't save its Evidence just now, and this call would %1. %2 Ask the user to mend that."_s
                 .arg(clears ? "clear what REA holds"_L1 : "add to all that waits"_L1,
                      why.asSentence().english())});
    };
    if (!use.needsEvidence())
        return m_collector.save(refuseIfUnsaved);
    // However much waits for the disk, the Evidence can still be exported to another.
    const bool mustSave = clears || (m_archive.isOverloaded() && !use.everything);
    supply(use, client, [=, this](const Notice &refusal) {
        if (refusal.text.isEmpty() && mustSave)
            m_collector.save(refuseIfUnsaved);
        else
            done(refusal);
    });
}

void CaseEvidence::supply(const rea::EvidenceUse &use, const bridge::CaseClient &client,
                          const std::function<void(const Notice &)> &done)
{
    // Each call of a script is a session of its own, so all scripts count as one chat.
    const QString chat =
        client.isScript || !client.connectorId.isEmpty() ? client.connectorId : client.sessionId;
    auto *job = new EvidenceSupply(m_archive, m_tools, m_holdings, use,
                                   m_observed().targetHash.toLatin1(), client.sessionId, this);
    connect(job, &EvidenceSupply::importing, this, [this, job] {
        m_importing.insert(job);
        emit changed();
    });
    connect(
        job, &EvidenceSupply::finished, this,
        [this, job, chat, done, use](const EvidenceSupply::Outcome &outcome) {
            job->deleteLater();
            if (m_importing.remove(job))
                emit changed();
            if (outcome.given > 0)
                emit noted("restored"_L1, u"Evidence records: %1"_s.arg(outcome.given));
            if (const Text why = Text::join({outcome.whyRefused, outcome.failure}); !why.isEmpty())
                emit noted("restore_failed"_L1, why.english());
            // A call that reads everything would fill the next REA too.
            if (outcome.isReaFull && !use.everything)
                emit spent(trText("it could retain no more Evidence"));
            done(noticeOf(outcome, chat, use.needsTurn()));
        });
    job->start();
}

Notice CaseEvidence::noticeOf(const EvidenceSupply::Outcome &outcome, const QString &chat,
                              bool changesUnknowns)
{
    const Text failure =
        outcome.failure.isEmpty()
            ? Text()
            : Text(u"REA couldn't be given the case's Evidence that this call needs. "_s
                   + outcome.failure.asSentence().english());
    if (!failure.isEmpty() && changesUnknowns)
        return {failure};

    QList<Text> news;
    QSet<std::pair<QString, QString>> topics;
    const auto addOnce = [&](const QString &topic, const Text &text) {
        if (!text.isEmpty() && !m_told.contains({chat, topic})) {
            topics.insert({chat, topic});
            news.append(text);
        }
    };
    addOnce(failure.english(), failure);
    if (!outcome.refused.isEmpty())
        addOnce(aboutRefused(outcome).english(), aboutRefused(outcome));
    if (outcome.leftOut > 0)
        addOnce(u"left out"_s,
                u"The case has more Evidence than this call can take, so REA has the current "
                u"sample's first, and lacks "
                "%1 records. A call that names one still gets it. The user can save them all with: "
                "rea-bridge case evidence %2 FILE."_s.arg(QString::number(outcome.leftOut),
                                                          m_caseName));
    if (news.isEmpty())
        return {};
    return {Text::join(news << u"The next call will be run."_s),
            [this, topics, refused = outcome.refused] {
                m_told += topics;
                m_archive.post([holdings = m_holdings, refused] {
                    for (const Parcel &parcel : refused) {
                        for (const rea::Revision &revision : parcel.revisions)
                            holdings->refused.insert(revision.digest);
                        if (parcel.revisions.isEmpty())
                            holdings->refused.insert(parcel.records.first().id);
                    }
                });
            }};
}

void CaseEvidence::noteEnd(const Message &call, const Message &reply,
                           const std::shared_ptr<void> &turn)
{
    m_collector.collect(call, useOf(call), reply, turn);
    const bool hasSucceeded = reply.kind == Message::Kind::Result && !reply.isToolError;
    if (hasSucceeded && rea::discardsEvidence(call.name))
        m_archive.reset();
    if (mayClear(call))
        m_collector.noteCleared();
}

Notice CaseEvidence::untoldLoss()
{
    const Notice loss = m_archive.untoldLoss();
    if (loss.text.isEmpty())
        return {};
    return {loss.text, [this, loss] {
                loss.noteTold();
                emit noted("save_failed"_L1, loss.text.english());
            }};
}

Text CaseEvidence::problem() const
{
    const Text unwritten = m_archive.problem();
    return unwritten.isEmpty() ? m_collector.problem() : unwritten;
}

} // namespace app
