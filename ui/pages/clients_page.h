#pragma once

#include "ui/models/client_model.h"
#include "ui/widgets/page_refresher.h"

#include <QWidget>

namespace ui {

class CardList;
class ClientPane;
class Commands;
struct Services;

/// The list of desktop MCP clients, beside the set-up of the selected one.
class ClientsPage : public QWidget
{
    Q_OBJECT

public:
    ClientsPage(Services &services, Commands &commands);

protected:
    bool event(QEvent *event) override;

private:
    void refresh();

    Services &m_services;
    ClientModel m_model;
    /// Owns the running read of the clients' statuses. Replacing it cancels one that is out of
    /// date.
    std::unique_ptr<QObject> m_listing;
    CardList *m_list;
    ClientPane *m_pane;
    PageRefresher m_refresher{this, [this] { refresh(); }};
};

} // namespace ui
