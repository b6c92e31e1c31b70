#pragma once

#include "app/clients/client_setup.h"
#include "ui/models/card_model.h"

namespace ui {

/// A card for each known MCP client, and one that stands for any other client. A card's key is the
/// client's id.
class ClientModel : public CardModel
{
    Q_OBJECT

public:
    static constexpr QLatin1StringView otherKey{"other"};

    using CardModel::CardModel;

    /// `statuses` must be in the order of `app::clientSpecs()`.
    void update(const QList<app::ClientStatus> &statuses);

private:
    static Cell entryOf(const app::ClientStatus &status);
};

} // namespace ui
