#pragma once

#include "bridge/model/session_info.h"

#include <QCoreApplication>

namespace ui {

/// Tells which of a session's unfinished tool calls the guard is holding, so that they aren't shown
/// as running. The session counts those calls without naming them, but they are always its newest.
class HeldCalls
{
    Q_DECLARE_TR_FUNCTIONS(ui::HeldCalls)

public:
    HeldCalls() = default;
    explicit HeldCalls(const bridge::SessionInfo &session);

    /// Ask this once for each unfinished tool call, the newest first. It returns why the call is
    /// held, or an empty string if the call is running.
    QString takeReason(const QString &tool);

private:
    QStringList m_toolsToApprove;
    qsizetype m_othersHeld = 0;
};

} // namespace ui
