#pragma once

#include "bridge/base/result.h"

#include <QStringList>

namespace app {

/// Controls whether the tray program starts at login. The OS's own autostart entry is the only
/// record of that choice.
class Autostart
{
public:
    /// `command` is the program and its arguments.
    explicit Autostart(QStringList command)
        : m_command(std::move(command))
    {
    }

    bool isEnabled() const;
    bridge::Result<> setEnabled(bool enabled) const;

private:
    QStringList m_command;
};

} // namespace app
