#include "ui/pages/clients_page.h"

#include "ui/actions/services.h"
#include "ui/pages/client_pane.h"
#include "ui/widgets/card_list.h"

#include <QBoxLayout>
#include <QEvent>

using namespace Qt::StringLiterals;

namespace ui {

ClientsPage::ClientsPage(Services &services, Commands &commands)
    : m_services(services)
    , m_list(new CardList(tr("Clients"), m_model))
    , m_pane(new ClientPane(services, commands))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeListAndPane(u"clientList"_s, m_list, 17, m_pane));
    connect(m_list, &CardList::selectedKeyChanged, this,
            [this] { m_pane->setClient(m_list->selectedKey()); });
    connect(m_pane, &ClientPane::changing, this, [this] { m_listing.reset(); });
    m_refresher.follow(m_pane, &ClientPane::changed);
    m_refresher.follow(&services.toolCounter, &app::ToolCounter::counted);
    m_refresher.follow(&services.operations.host, &app::HostOperations::changed);
}

bool ClientsPage::event(QEvent *event)
{
    // We read the clients again, because the user may have edited a file or installed a client
    // in another window.
    if (event->type() == QEvent::WindowActivate)
        m_refresher.request();
    return QWidget::event(event);
}

void ClientsPage::refresh()
{
    m_listing = std::make_unique<QObject>();
    m_services.operations.clients.statuses(m_listing.get())
        .then([this](const QList<app::ClientStatus> &statuses) {
            m_model.update(statuses);
            if (m_list->selectedKey().isEmpty())
                m_list->selectFirstIfNone();
            else
                m_pane->refresh();
        });
}

} // namespace ui
