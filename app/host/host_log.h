#pragma once

#include "bridge/log/log.h"

namespace app {

/// A host's log: on stdout and in its file, with Qt's own messages in it. One per process.
class HostLog : public bridge::Log
{
    Q_DISABLE_COPY_MOVE(HostLog)

public:
    explicit HostLog(const QString &file);
    ~HostLog() override;
};

} // namespace app
