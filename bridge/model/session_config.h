#pragma once

#include "bridge/base/slot_limits.h"
#include "bridge/model/case_hooks.h"
#include "bridge/model/placement.h"
#include "bridge/model/session_observer.h"
#include "bridge/process/launch.h"
#include "bridge/protocol/rules.h"

#include <chrono>
#include <memory>

namespace bridge {

class Instance;

/// What the guard enforces in one case, or in the sessions that have none.
struct GuardConfig
{
    /// Each set judges a call by itself, and the strictest verdict counts.
    QList<Rules> ruleSets;
    Text problem; ///< What is wrong with the settings. If it isn't empty, no tool runs.
    SandboxMode sandbox = SandboxMode::Off;

    /// Whether any call might be kept from a REA that has the sandbox `actual`.
    bool restricts(SandboxMode actual) const;
    /// Whether this might let a call do something that `other` wouldn't.
    bool isLooserThan(const GuardConfig &other) const;
};

/// The settings of one case.
struct CaseConfig
{
    QString folder;
    std::chrono::seconds parkTime{}; ///< With 0, no REA is parked.
    /// With 0, no call is rescued. The reply of a shorter call is held for only so long.
    std::chrono::seconds rescueAfter{};
    bool keepsJournal = false;
    QStringList launchSettings; ///< When these change, the case's processes are out of date.
    GuardConfig guard;
    bool keepsResults = false;  ///< It is false without a journal.
    bool reusesResults = false; ///< It is false unless results are kept.
    bool hasAgentTools = false;
};

/// The settings for sessions and their instances.
struct SessionConfig
{
    SlotLimits slotLimits;
    std::chrono::seconds idleTimeout{};
    /// Whether the user has set that timeout. Until then it spares a connector that has called a
    /// tool.
    bool isIdleTimeoutSet = true;
    std::chrono::seconds startTimeout{};
    std::chrono::seconds stopGrace{};
    QString keeperPath;
    LaunchResolver resolveLaunch;
    QString folder;      ///< REA runs here if the client has no folder of its own.
    QString cacheFolder; ///< REA's lists are kept here for lazy sessions.
    bool usesClientsFolder = true;
    bool warmSpare = false;
    QStringList launchSettings;    ///< When these change, running processes are out of date.
    QStringList ownLaunchSettings; ///< Like `launchSettings`, but only for the REAs in no case.
    GuardConfig guard;             ///< It holds for the sessions in no case.
    /// Makes the catalog of a REA in no case. This is needed only if a class has a rule.
    std::function<std::unique_ptr<ToolCatalog>(Instance &instance)> makeToolCatalog;
    QMap<QString, CaseConfig> cases;
    QString caseInUse; ///< The case of the clients that have no folder, if one is chosen.
    Placer place;
    CaseProvider provideCase;
    /// Returns the path of the file that this call opens or reads, as it was typed, or an empty
    /// text.
    std::function<QString(const Message &call)> fileNamedBy;
    /// Whether a client's roots can make a difference, as they can with a case or a sandbox.
    bool needsRoots = false;
    /// These two are needed only if there are cases. `id` names a REA among its case's others, and
    /// `listedTools` is its reply to `tools/list`.
    std::function<CaseHooks(const QString &caseName, std::function<QString()> caseFolder)>
        makeCaseHooks;
    std::function<ReaHooks(Instance &instance, const QString &id, const QByteArray &listedTools)>
        makeReaHooks;

    /// The functions from here on are optional, and are called on the bridge's thread.
    std::function<std::unique_ptr<SessionObserver>()> makeObserver;
    /// Whether a request other than a tool call reads Evidence, and so needs a REA that works in
    /// its case.
    std::function<bool(const Message &request)> readsEvidence;
    /// Whether this server can be asked to reload. Any other would die of the request.
    std::function<bool(const PeerInfo &server)> canReload;
    /// Whether the server reads any files that a reload would refresh. If it doesn't, it needs no
    /// restart when it can't be reloaded.
    std::function<bool(const PeerInfo &server, const Environment &environment)> hasFilesToReload;
    /// Whether this text from the server's stderr says that a reload has failed.
    std::function<bool(QByteArrayView errors)> reportsFailedReload;
    /// Saves the Evidence of a session in no case, and then ends it as `Moved` with these words.
    std::function<void(const SessionInfo &, const Text &why)> saveAndMove;
    /// Called for each session that is added to the list of ended ones.
    std::function<void(const SessionInfo &)> recordEnded;
    std::function<void(const SessionInfo &, const GuardEvent &)> recordGuardEvent;

    /// Returns the request with the folder that REA will really get. Desktop programs start their
    /// servers in "/", which is nobody's working folder.
    LaunchRequest complete(LaunchRequest request) const;
    /// Returns all the settings that a REA for this request is started with.
    QStringList launchSettingsFor(const LaunchRequest &request) const;
    GuardConfig guardOf(const QString &caseName) const;
    /// Whether this message is work in a case, and not part of a client's opening.
    bool isCaseWork(const Message &message) const
    {
        return message.isToolCall() || (readsEvidence && readsEvidence(message));
    }
};

} // namespace bridge
