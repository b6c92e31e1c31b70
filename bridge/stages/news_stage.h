#pragma once

#include "bridge/call/stage.h"
#include "bridge/workspace/seat.h"

namespace bridge {

/// Keeps a chat in touch with whichever REA it is on. A shared REA has the bridge's handshake and
/// knows no subscription of any chat. So this stage confirms each subscription itself, and passes
/// that REA's notifications on in the chat's revision. It also sees to the pings, which start no
/// REA.
class NewsStage : public Stage
{
    Q_OBJECT

public:
    explicit NewsStage(Seat &seat);

private:
    bool concerns(const Call &call) const override;
    Step take(Call &call) override;
    void subscribeToResources(const QJsonObject &filter);
    void passOn(const Message &notification);

    Seat &m_seat;
};

} // namespace bridge
