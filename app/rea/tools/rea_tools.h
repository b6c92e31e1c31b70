#pragma once

#include "app/rea/tools/mcp_client.h"
#include "app/rea/tools/tool_classes.h"
#include "bridge/model/tool_catalog.h"
#include "bridge/process/environment.h"

#include <QSet>

namespace app {

/// The tools of one REA: what REA says about each, and the calls that save and restore its work.
/// It lives on the bridge's thread.
class ReaTools : public bridge::ToolCatalog
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::ReaTools)

public:
    /// How to reach that REA.
    struct Access
    {
        rea::McpClient::Send send;
        /// It gives a way to send that obeys one session's rules, as that session's own calls do.
        std::function<rea::McpClient::Send(const QString &sessionId)> sendUnderRules;
        std::function<QString()> version; ///< It gives an empty text until REA has stated one.
        std::function<bridge::Environment()> environment;
    };

    /// `toolList` is REA's reply to `tools/list`. If it is empty, REA is asked straight away.
    ReaTools(const Access &access, const QByteArray &toolList);

    void expectCall(const QString &tool) override;
    bridge::ToolTraits traitsOf(const QString &tool) const override;
    std::optional<QStringList> classesOf(const bridge::Message &call) override;
    std::optional<bridge::Forecast> forecastFor(const bridge::Message &call) override;

    /// It is empty until REA has stated one.
    QString version() const { return m_version(); }
    /// Returns what REA has said about the tool so far.
    rea::ToolFacts factsOf(const QString &tool) const;
    /// Whether REA has listed this tool, and has said all that it will about it.
    bool knows(const QString &tool) const
    {
        return !m_isAskingForEffects && m_hints.contains(tool);
    }
    /// Whether `learned` is still to come.
    bool isLearning() const { return m_isListing || m_isAskingForEffects; }

    /// Calls a tool under a session's rules, and gives its payload or its error.
    Task<QJsonValue> callIfAllowed(const QString &sessionId, const QString &tool,
                                   const QJsonObject &arguments);
    /// Makes a request again that this session has made of another REA.
    Task<QJsonValue> repeat(const QString &sessionId, const bridge::Message &request);
    /// Has REA import the Evidence in this file, under a session's rules.
    Task<QJsonValue> importEvidence(const QString &sessionId, const QString &file);
    /// Gives what REA says of the engine that serves its target, such as `provider.id`. It is
    /// undefined if REA doesn't say.
    QFuture<QJsonValue> askForEngine();
    /// Returns the tool that `probeEngine` calls, or an empty text if REA has none that would do.
    QString engineProbe() const;
    /// Asks the engine something that can fail only if the engine has.
    Task<QJsonValue> probeEngine();
    /// Has REA export its Evidence to this file. Gives false if it has none, or no way to export
    /// it.
    Task<bool> exportEvidence(const QString &file);
    /// Asks REA for one record. `done` gets the reply, which `FetchedRecord` reads.
    void fetchRecord(const QByteArray &id, const rea::McpClient::Done &done);
    /// Notes that REA has no resources, as before 6.11. Returns whether it has another way to give
    /// one record, which `fetchRecord` then takes.
    bool doWithoutResources();
    /// Gives the number of revisions of unknowns that REA holds, or -1 if it can't say so cheaply.
    QFuture<qint64> countRevisions();

private:
    void list(const QByteArray &firstPage = {});
    void askForEffects(const QJsonObject &statusArguments, int triesLeft);
    void askWhatIsSwitchedOff();
    QFuture<bool> whenListed();
    /// Has REA load the tool first, if it is hidden. Call this only once the tools are listed.
    Task<QJsonValue> loadAndCall(const rea::McpClient &client, const QString &tool,
                                 const QJsonObject &arguments);

    const rea::McpClient::Send m_send;
    const rea::McpClient m_client;
    const std::function<rea::McpClient::Send(const QString &)> m_sendUnderRules;
    QJsonObject m_statusArguments;
    const std::function<QString()> m_version;
    const std::function<bridge::Environment()> m_environment;
    QHash<QString, rea::ToolList::Hints> m_hints;
    QHash<QString, QStringList> m_effects; ///< The effects that this REA has reported, by tool.
    QSet<QString> m_soughtTools; ///< The unknown tools for which the list was asked for again.
    QList<std::function<void(bool)>> m_awaitingList;
    /// The tools that REA 3's policy forbids. That is fixed when REA starts.
    std::optional<QSet<QString>> m_switchedOff;
    bool m_isAskingForPolicy = false;
    /// What has been found about each waiting call, by its bytes. It is missing while the
    /// disk is being looked at.
    QHash<QByteArray, std::optional<bridge::Text>> m_objections;
    bool m_canFilterEvidence = false;
    bool m_fetchesByFilter = false;
    bool m_isListing = false;
    bool m_isAskingForEffects = false;
};

} // namespace app
