#pragma once

#include "bridge/model/sample_keeper.h"
#include "bridge/process/launch.h"

#include <QPointer>

namespace bridge {

class Desk;

/// Where a request in a case is going. Its sample is fixed when the request is first looked at, so
/// that no later call of its chat can change what it is about. Its desk may change.
struct Route
{
    /// A question that a stage has asked about this call, and whose answer comes later.
    enum class Lookup { NotAsked, Pending, Done };

    Purpose purpose = Purpose::Query;
    QStringList handles;
    Sample sample;     ///< The sample whose REA gets it.
    Sample opens;      ///< The sample that it would open.
    QString otherCase; ///< The case that this sample belongs to, if the chat must move there.

    /// The call has named its sample itself, which needn't be its chat's.
    bool namesSample = false;

    QPointer<Desk> desk;
    /// Why the REA that it waited for was lost, if that must fail it.
    Text failure;
    bool hasPassedGuard = false; ///< The guard has let it pass before it had a REA.
    bool hasMetSpentRea = false; ///< It has been given a second REA, and won't get a third.
    /// The server that answers it, if that has the bridge's handshake and not the chat's.
    std::optional<PeerInfo> sharedServer;

    Lookup identification = Lookup::NotAsked;
    Lookup launchLookup = Lookup::NotAsked;
    Launch launch;
    Lookup offerCheck = Lookup::NotAsked;
    bool isWithAgentTools = false; ///< The case's `AgentTools` have been given it, and are at work.
    bool lacksStoredResult = false; ///< No stored reply can answer it, so REA must.

    bool changesSample() const
    {
        return purpose == Purpose::Open || purpose == Purpose::Close
               || purpose == Purpose::CloseInRea || purpose == Purpose::Move;
    }
    bool needsRea() const
    {
        return purpose != Purpose::Close && purpose != Purpose::Move
               && purpose != Purpose::Unsubscribe && purpose != Purpose::AgentTool;
    }
};

} // namespace bridge
