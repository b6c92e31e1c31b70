#pragma once

#include "app/clients/client_spec.h"
#include "app/rea/rea_locator.h"

namespace app {

/// How many tools REA has, for the clients that take only so many.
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

    qsizetype all = 0;           ///< It is 0 if REA couldn't be asked.
    QList<Selection> selections; ///< The largest comes first. REA 3 has none.

    /// Starts REA once, and once more for each selection that some client may need.
    static void measure(const ReaLocator &locator, std::chrono::seconds timeout, QObject *context,
                        const std::function<void(const ToolCounts &)> &done);

    bool exceed(const ClientSpec &client) const
    {
        return client.mostTools > 0 && all > client.mostTools;
    }
    /// The largest that this client takes, if it needs one and there is one.
    std::optional<Selection> selectionFor(const ClientSpec &client) const;
    /// Empty if the client takes them all.
    bridge::Text warningFor(const ClientSpec &client) const;
};

} // namespace app
