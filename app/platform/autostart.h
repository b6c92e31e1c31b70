#pragma once

#include "bridge/base/result.h"

#include <QStringList>

namespace app {

/// Starting the tray program at login. The OS's own entry is the only record of it.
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
