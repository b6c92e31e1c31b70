#pragma once

#include "app/cases/results/agent_answers.h"
#include "app/cases/results/case_overview.h"
#include "app/core/task.h"
#include <QTimer>

namespace app {

class CaseArchive;
class JournalWriter;

/// Answers the agents' tools from one case's journal and archive. It sees nothing of any other
/// case.
class CaseTools : public bridge::AgentTools
{
public:
    /// `caseFolder` gives the case's folder as the settings name it. `archive` and `journal` must
    /// outlive this object.
    CaseTools(QString caseName, std::function<QString()> caseFolder, CaseArchive &archive,
              JournalWriter &journal);

    QByteArray listing() const override;
    QString instruction() const override;
    bool has(const QString &tool) const override;
    bool carriesQuery(const QString &tool) const override;
    void answer(const bridge::Message &call, const Asker &asker, QObject *context,
                const Done<QJsonObject> &done) override;
    void unwrap(const bridge::Message &call, const Asker &asker, QObject *context,
                const Done<Query> &done) override;

private:
    /// Finishes when the journal has all that the case has been answered so far.
    QFuture<bool> catchUp(const Asker &asker, QObject *context) const;
    Task<QJsonObject> run(const QString &tool, const QJsonObject &arguments, const Asker &asker,
                          QObject *context);
    Task<CaseOverview> readOverview(QObject *context) const;
    Task<QJsonObject> overview(const QJsonObject &arguments, const Asker &asker,
                               QObject *context) const;
    Task<QJsonObject> result(const QJsonObject &arguments, QObject *context);
    /// Gives an empty target for an empty name.
    Task<bridge::Target> sampleNamed(const QString &name, const Asker &asker,
                                     QObject *context) const;

    const QString m_caseName;
    const std::function<QString()> m_caseFolder;
    CaseArchive &m_archive;
    JournalWriter &m_journal;
    /// The result that is being read, so that each of its pages needn't make all its text again.
    agent_answers::Reading m_reading;
    QTimer m_forgetReading;
};

} // namespace app
