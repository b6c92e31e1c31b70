#pragma once

#include "app/rea/tools/mcp_probe.h"

namespace app {

/// Does what an HTTP client would do with the bridge: it opens a session, and then deletes it.
class HttpProbe
{
    DECLARE_TR_TEXT(app::HttpProbe)

public:
    static Task<McpProbe::Answer> run(const QString &url, const QString &token, QObject *context);
};

} // namespace app
