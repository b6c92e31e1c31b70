#pragma once

#include "app/clients/client_setup.h"
#include "ui/models/table_model.h"

namespace ui {

/// The known MCP clients, followed by one row that stands for any other client. A row's key is the
/// client's id.
class ClientModel : public TableModel
{
    Q_OBJECT

public:
    static constexpr QLatin1StringView otherKey{"other"};

    explicit ClientModel(QObject *parent = nullptr);

    /// `statuses` must be in the order of `app::clientSpecs()`.
    void update(const QList<app::ClientStatus> &statuses);

private:
    static Cell entryOf(const app::ClientStatus &status);
};

} // namespace ui
