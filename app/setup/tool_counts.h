#pragma once

#include "app/clients/client_spec.h"
#include "app/rea/launch/rea_locator.h"

namespace app {

/// How many tools REA has, for the clients that limit the number of tools.
struct ToolCounts
{
    DECLARE_TR_TEXT(app::ToolCounts)

public:
    /// A value of REA_MCP_TOOL_FAMILIES, and how many tools REA has with it.
    struct Selection
    {
        QString families;
        qsizetype tools = 0;
    };

    qsizetype all = 0;           ///< The number of all REA's tools, or 0 if REA couldn't be asked.
    QList<Selection> selections; ///< The largest comes first. REA 3 has none.

    /// Counts the tools. It starts REA once, and once more for each selection that some client may
    /// need.
    static void measure(const ReaLocator &locator, std::chrono::seconds timeout, QObject *context,
                        const std::function<void(const ToolCounts &)> &done);

    /// These functions count the agents' tools too, which any client gets once it joins a case.
    bool exceedsLimitOf(const ClientSpec &client) const;
    /// Returns the largest selection that this client accepts, if it needs one and there is one.
    std::optional<Selection> selectionFor(const ClientSpec &client) const;
    /// Returns a warning that REA has too many tools for the client, or an empty text if the client
    /// accepts them all.
    bridge::Text warningFor(const ClientSpec &client) const;
};

} // namespace app
