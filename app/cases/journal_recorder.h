#pragma once

#include "app/journal/journal_writer.h"
#include "app/rea/observing/observer.h"
#include "app/rea/tools/rea_tools.h"
#include "bridge/model/case_hooks.h"

namespace app {

/// Turns one REA's calls and events into rows of the journal, each with the target that was open.
class JournalRecorder : public bridge::CallRecorder
{
    Q_DISABLE_COPY_MOVE(JournalRecorder)

public:
    /// `tools` and `journal` must outlive the recorder.
    JournalRecorder(QString caseName, rea::CurrentFacts observed, const ReaTools &tools,
                    JournalWriter &journal);
    ~JournalRecorder() override;

    Row begin(const bridge::Message &call, const QDateTime &startedAt,
              const bridge::CaseClient &client) override;
    void noteRelayed(Row row) override;
    void end(Row row, bridge::CallOutcome outcome, const QByteArray &reply,
             const QString &errorCode) override;
    void noteEvent(QLatin1StringView event, const QString &detail,
                   const bridge::CaseClient &client) override;

private:
    struct Running
    {
        bridge::Clock::time_point began;
        bool opensTarget = false;
    };

    JournalEntry entryNow(QLatin1StringView kind, const bridge::CaseClient &client) const;
    void addTarget(JournalEntry &entry) const;
    void settleMasking();

    const QString m_caseName;
    const rea::CurrentFacts m_observed;
    const ReaTools &m_tools;
    JournalWriter &m_journal;
    QHash<Row, Running> m_running;
    /// The tool of each row whose masking waits until REA has described that tool.
    QHash<Row, QString> m_unsettled;
    QMetaObject::Connection m_learning;
};

/// Adds the row for a tool call whose session has ended before the call reached a REA.
void recordUnsentCall(JournalWriter &journal, const bridge::SessionInfo &session,
                      const bridge::Message &call);

/// Returns the row for something that the guard has done in a session. It holds no arguments.
JournalEntry guardEventEntry(const bridge::SessionInfo &session, const bridge::GuardEvent &event);

} // namespace app
