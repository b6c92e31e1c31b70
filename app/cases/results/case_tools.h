#pragma once

#include "app/core/task.h"
#include "bridge/model/agent_tools.h"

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
    Task<QJsonObject> overview(const QJsonObject &arguments, const Asker &asker,
                               QObject *context) const;
    /// Gives the path of the one sample whose SHA-256 starts like this.
    Task<QString> pathOfSample(const QString &hashStart, QObject *context) const;

    const QString m_caseName;
    const std::function<QString()> m_caseFolder;
    CaseArchive &m_archive;
    JournalWriter &m_journal;
};

} // namespace app
