#pragma once

#include "bridge/instance/rescues.h"
#include "bridge/model/session_config.h"

namespace bridge {

/// What one REA does for its case. It shows each of that REA's calls to the parts that keep the
/// Evidence and the edits, to the journal, and to the rescues.
class CaseWork : public QObject
{
    Q_OBJECT

public:
    /// `id` names this REA among the others of its case, and `listedTools` is its reply to
    /// `tools/list`, if it has given one.
    CaseWork(Instance &instance, const QString &id, const QByteArray &listedTools);

    /// The instance tells these of every tool call that a client makes.
    void noteSent(Call &call);
    void noteEnd(const Call &call, const CallEnd &end);
    /// Notes that a client's request is being given up.
    void noteCancel(const Call &call) const;

    bool canRescue(const Call &call) const;
    /// Whether a call is running that clears the Evidence.
    bool isClearing() const { return m_clearing != nullptr; }
    /// Whether a call is running after which REA may answer others differently.
    bool isChangingAnswers() const;
    /// Whether its last reply was a question, whose answer only this REA can take.
    bool awaitsAnswer() const { return m_awaitsAnswer; }
    bool isSupplying() const { return evidence().isSupplying() || edits().isSupplying(); }

    ToolCatalog &tools() const { return *m_hooks.tools; }
    TargetKeeper &target() const { return *m_hooks.target; }
    EvidenceKeeper &evidence() const { return *m_hooks.evidence; }
    EditKeeper &edits() const { return *m_hooks.edits; }
    ReuseKeeper &reuse() const { return *m_hooks.reuse; }
    Rescues &rescues() { return m_rescues; }

signals:
    /// These two are emitted for each tool call of a client. `ended` comes before the client hears.
    void sent(const bridge::Call &call);
    void ended(const bridge::Call &call, const bridge::CallEnd &end);

    // These pass on the signals of each Preparer.

    void changed();
    void noted(QLatin1StringView event, const QString &detail);
    void spent(const bridge::Text &why);

private:
    void logProblem();
    std::chrono::seconds rescueAfter() const;

    Instance &m_instance;
    ReaHooks m_hooks;
    Rescues m_rescues;
    Text m_loggedProblem;
    const Call *m_clearing = nullptr;
    bool m_awaitsAnswer = false;
    bool m_isSpent = false;
};

} // namespace bridge
