#pragma once

#include "bridge/log/log.h"

namespace app {

/// A host's log, which is written to stdout and to the log file, and includes Qt's own messages. A
/// process may have only one.
class HostLog : public bridge::Log
{
    Q_DISABLE_COPY_MOVE(HostLog)

public:
    explicit HostLog(const QString &file);
    ~HostLog() override;
};

} // namespace app
