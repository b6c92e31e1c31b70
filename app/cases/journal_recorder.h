#pragma once

#include "app/cases/samples/sample_files.h"
#include "app/journal/journal_writer.h"
#include "bridge/model/case_hooks.h"

namespace app {

/// Turns one case's calls and events into rows of the journal.
class JournalRecorder : public bridge::CallRecorder
{
public:
    /// `journal` must outlive the recorder.
    JournalRecorder(QString caseName, QString evidenceFile, JournalWriter &journal);

    Row begin(const bridge::Message &call, const Start &start) override;
    void amend(Row row, const bridge::Target &target, const bridge::ToolTraits &tool) override;
    void noteReusable(Row row, const QByteArray &key, bool isReused) override;
    void end(Row row, bridge::CallOutcome outcome, const QByteArray &reply,
             const QString &errorCode, const bridge::Text &problem) override;
    void noteEvent(QLatin1StringView event, const QString &detail, const bridge::CaseClient &client,
                   const bridge::Target &target) override;

private:
    struct Running
    {
        bridge::Clock::time_point began;
        QString tool;
        bridge::Target target;
        bool isSettled = false; ///< It is known how much of its arguments must be masked.
        /// The file that its arguments name, if any. If that exists, it is the row's target.
        QString namedFile;
        QString folder;
        CallUpdate end;
    };

    JournalEntry entryNow(QLatin1StringView kind, const bridge::CaseClient &client,
                          const bridge::Target &target) const;

    const QString m_caseName;
    const QString m_evidenceFile;
    JournalWriter &m_journal;
    const std::shared_ptr<FileHashes> m_hashes = std::make_shared<FileHashes>();
    QHash<Row, Running> m_running;
    QHash<QString, Masking> m_maskings; ///< They are found by the tools that a REA has described.
};

/// Returns the row for something that the guard has done in a session. It holds no arguments.
JournalEntry guardEventEntry(const bridge::SessionInfo &session, const bridge::GuardEvent &event);

} // namespace app
