#pragma once

#include "app/cases/evidence/case_archive.h"
#include "app/cases/evidence/holdings.h"
#include "app/rea/observing/observer.h"
#include "app/rea/tools/rea_tools.h"
#include "bridge/model/case_hooks.h"

namespace app {

/// Opens one REA's sample, remembers what that REA has given out, and finds out whether it is
/// spent. It lives on the bridge's thread.
class ReaTarget : public QObject, public bridge::TargetKeeper
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::ReaTarget)

public:
    /// `archive` and `tools` must outlive this object.
    ReaTarget(CaseArchive &archive, ReaTools &tools, rea::CurrentFacts observed,
              std::shared_ptr<const Holdings> holdings);

    void open(const bridge::Sample &sample, const bridge::CaseClient &client,
              const Done &done) override;
    void repeat(const bridge::Message &setUp, const bridge::CaseClient &client,
                const Done &done) override;
    bridge::Target target() const override;
    void noteReply(const bridge::Message &call, const bridge::Message &reply) override;
    bool gaveOut(const QStringList &handles) const override;
    bool isIrreplaceable() const override
    {
        return !m_unrepeatable.isEmpty() || !m_sessions.isEmpty();
    }
    void noteEngineGone() override;
    bool isSuspect(const QString &tool, const bridge::Message &reply) const override;
    void examine(const bridge::Message &reply,
                 const std::function<void(const bridge::Text &)> &done) override;

private:
    using Verdict = std::function<void(const bridge::Text &)>;

    void examineEngine(const Verdict &done);

    CaseArchive &m_archive;
    ReaTools &m_tools;
    const rea::CurrentFacts m_observed;
    const std::shared_ptr<const Holdings> m_holdings;
    QSet<QString> m_handles;
    QSet<QString> m_sessions; ///< The handles of the debuggers and captures that are running.
    /// The tools that have changed the engine's work in ways that the case can't repeat.
    QSet<QString> m_unrepeatable;
    QList<Verdict> m_awaitingProbe;
};

} // namespace app
