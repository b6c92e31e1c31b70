#pragma once

#include "bridge/base/text.h"
#include "bridge/protocol/message.h"

#include <QObject>

#include <optional>

namespace bridge {

/// What the bridge needs to know about one tool. A tool that is unknown has none of these traits.
struct ToolTraits
{
    bool isKnown = false; ///< REA has said all that it will about it.
    bool isReadOnly = false;
    bool isRepeatable = false;     ///< A second call does no more than the first.
    bool reachesOut = false;       ///< It runs others' code, or uses the network.
    bool isSafeToFinish = false;   ///< A call may go on after its client has given up on it.
    bool mayClearEvidence = false; ///< The Evidence must be saved before the tool runs.
    bool opensTarget = false;
    bool changesAnalysis = false; ///< It changes the target, or the names and comments in it.
    bool resetsCase = false;      ///< The tool sets all the case's Evidence aside.
};

/// What REA's own policy would do with a call. By default it may let the call run.
struct Forecast
{
    bool isSwitchedOff = false; ///< REA has said itself that it runs no call of this tool.
    Text whyForbidden;          ///< Why it would refuse this call, as far as the bridge can tell.
};

/// Says what the tools of one REA are like. The application supplies it, for a REA that works in a
/// case or under a rule for a class. It runs on the bridge's thread, and must not block it.
class ToolCatalog : public QObject
{
    Q_OBJECT

public:
    /// Called before each call is relayed, so that the catalog can look up a tool that is new to
    /// it.
    virtual void expectCall(const QString &tool) = 0;
    virtual ToolTraits traitsOf(const QString &tool) const = 0;
    /// Returns the names of the classes that this call is in. Returns nothing while REA is being
    /// asked about its tool, and `learned` follows.
    virtual std::optional<QStringList> classesOf(const Message &call) = 0;
    /// Returns nothing while that is being found out, and `learned` follows.
    virtual std::optional<Forecast> forecastFor(const Message &call) = 0;

signals:
    /// Emitted when REA has answered a question about its tools, even with an error.
    void learned();
};

} // namespace bridge
