#pragma once

#include "bridge/local_client/link_protocol.h"
#include "bridge/model/placement.h"

#include <QObject>

namespace bridge {

struct Message;
class Session;
class SessionRegistry;

/// Finds the case that one connector belongs in, and finds it again whenever the settings or the
/// client's roots change. It decides whether the connector's session must then end, so that the
/// connector opens another.
class CaseFollower : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::CaseFollower)

public:
    CaseFollower(const link::Greeting &greeting, const SessionRegistry &sessions);

    /// Looks for the connector's place. `placed` follows, perhaps from within this call.
    void place();
    void setRoots(const QStringList &roots);

    /// Whether this tool call must wait, because it may make a case or lead into one. If so,
    /// `placed` is emitted later. If the call must not be run, `callRefused` is emitted before
    /// that.
    bool looksForCaseOf(const Message &call);

    /// What the connector should remember.
    const link::Memory &memory() const { return m_memory; }
    void noteSample(const QString &caseName, const Sample &sample);
    /// Notes that a sample leads the chat into this case. It stays there until `case use` changes.
    void followSampleTo(const QString &caseName);

    /// No message may be relayed while this holds, because it might be filed under the wrong case.
    bool isPlacing() const { return m_isPlacing || m_isAwaitingCase; }
    /// The place that was found last.
    const Placement &placement() const { return m_placement; }
    bool wantsRoots() const;

    /// Whether a session that was opened with `opened` must end for that place. `session` is null
    /// if the client has sent nothing yet.
    bool mustMove(const LaunchRequest &opened, const Session *session) const;
    /// Says where the connector has gone from the case `from`, which is empty for none.
    Text describeMove(const QString &from) const;

signals:
    void placed();
    /// Emitted when a change of the settings has made the client's roots matter.
    void rootsWanted();
    void memoryChanged();
    void callRefused(const bridge::Text &why);

private:
    void onPlaced(const Placement &placement);
    void makeFutureCase(const QString &folder);
    /// Has the case of this path found or made, and then places the connector again.
    void awaitCaseOf(const QString &path,
                     const std::function<void(const Result<QString> &)> &onFound);
    void followFromNoCase(const QString &typed, const QString &path, const QString &caseName);
    const LaunchRequest m_request;
    const bool m_isScript;
    const SessionRegistry &m_sessions;
    std::optional<QStringList> m_roots; ///< It is nothing while the client has yet to name them.
    bool m_haveRootsChanged = false;    ///< They are the reason for the latest search.
    Placement m_placement;
    link::Memory m_memory;
    QString m_caseInUse; ///< The case that it has by `case use`, if that decides.
    bool m_wasPlaced = false;
    bool m_isPlacing = false;
    bool m_isAwaitingCase = false;
    quint64 m_searches = 0; ///< Only the result of the latest search counts.
};

} // namespace bridge
