#pragma once

#include "app/cases/evidence/evidence_collector.h"
#include "app/cases/evidence/evidence_supply.h"
#include "app/rea/observing/observer.h"

namespace app {

/// Stands between one REA and its case's Evidence. Its collector brings in what REA makes, a supply
/// gives REA what a call needs, and this class decides what a client is told about either.
class CaseEvidence : public bridge::EvidenceKeeper
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::CaseEvidence)

public:
    /// `id` names the REA. `archive` and `tools` must outlive this object.
    CaseEvidence(const QString &id, QString caseName, CaseArchive &archive, ReaTools &tools,
                 rea::CurrentFacts observed, std::shared_ptr<Holdings> holdings);

    bool needsPreparation(const bridge::Message &request) const override;
    std::shared_ptr<void> prepare(const bridge::Message &request, const bridge::CaseClient &client,
                                  const std::function<void(const bridge::Notice &)> &done) override;
    void noteEnd(const bridge::Message &call, const bridge::Message &reply,
                 const std::shared_ptr<void> &turn) override;
    bridge::Notice untoldLoss() override;
    bool hasUnsaved() const override { return m_collector.hasUnsaved(); }
    void save(const std::function<void()> &done) override { m_collector.save(done); }
    void stop() override { m_collector.stop(); }
    bridge::Text problem() const override;
    bool isSupplying() const override { return !m_importing.isEmpty(); }

private:
    rea::EvidenceUse useOf(const bridge::Message &request) const;
    bool mayClear(const bridge::Message &request) const;
    void supplyAndSave(const rea::EvidenceUse &use, bool clears, const bridge::CaseClient &client,
                       const std::function<void(const bridge::Notice &)> &done);
    void supply(const rea::EvidenceUse &use, const bridge::CaseClient &client,
                const std::function<void(const bridge::Notice &)> &done);
    /// Returns what this chat has yet to hear about a supply. A call that changes the unknowns
    /// isn't run if they couldn't be offered.
    bridge::Notice noticeOf(const EvidenceSupply::Outcome &outcome, const QString &chat,
                            bool changesUnknowns);

    const QString m_caseName;
    CaseArchive &m_archive;
    ReaTools &m_tools;
    const rea::CurrentFacts m_observed;
    const std::shared_ptr<Holdings> m_holdings;
    EvidenceCollector m_collector;
    QSet<const EvidenceSupply *> m_importing;
    QSet<std::pair<QString, QString>> m_told; ///< Each chat, with what it has been told.
};

} // namespace app
