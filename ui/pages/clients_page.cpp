#include "ui/pages/clients_page.h"

#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/widgets/diff_view.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

using app::ClientSetup;
using app::ClientStatus;
using app::translated;
using app::Wording;
using bridge::Result;

namespace ui {

ClientsPage::ClientsPage(Services &services, Commands &commands)
    : m_services(services)
    , m_clients(services.operations.clients)
    , m_commands(commands)
    , m_table(new TableView(tr("Clients")))
    , m_title((new Label)->strong(1.2)->wrapped())
    , m_file((new Label({}, Tone::Muted))->wrapped())
    , m_note((new Label)->wrapped())
    , m_http(new QCheckBox(tr("Connect by HTTP, without the connector")))
    , m_toolsNote((new Label)->wrapped())
    , m_fewerTools(new QCheckBox(tr("Give it only these families of tools: %1").arg(QString())))
    , m_preview(makeTextView(tr("The change")))
    , m_apply(makeButton(tr("Add"), this, [this] { applyPreviewed(); }))
    , m_remove(makeButton(
          tr("Remove…"), this,
          [this] { propose(Action::Remove, tr("Remove the bridge's entry?"), tr("Remove")); }))
    , m_direct(new QWidget)
    , m_directNote((new Label)->wrapped())
    , m_carry(makeButton(tr("Carry its variables over…"), this, [this] { carryVariables(); }))
    , m_switch(makeButton(tr("Switch it off…"), this, [this] { switchDirect(); }))
{
    m_table->setModel(&m_model);
    m_table->fitColumns(m_model);
    m_table->setRowPadding(14);
    m_table->setFixedWidth(fontMetrics().height() * 18);
    m_preview->setLineWrapMode(QPlainTextEdit::NoWrap);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 0);
    layout->setSpacing(12);
    layout->addWidget(m_table);
    layout->addLayout(makeDetail(), 1);
    disableButtons();
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_direct, m_remove, m_toolsNote, m_fewerTools})
        widget->hide();
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        m_choices = {};
        disableButtons();
        describe();
    });
    connect(m_http, &QCheckBox::clicked, this, [this](bool byHttp) {
        m_choices.byHttp = byHttp;
        disableButtons();
        describe();
    });
    connect(m_fewerTools, &QCheckBox::clicked, this, [this](bool fewerTools) {
        m_choices.fewerTools = fewerTools;
        disableButtons();
        describe();
    });
    connect(&services.toolCounter, &app::ToolCounter::counted, this, &ClientsPage::refresh);
    connect(&services.operations.host, &app::HostOperations::changed, this, &ClientsPage::refresh);
}

bool ClientsPage::event(QEvent *event)
{
    // We read the clients again, because the user may have edited a file or installed a client
    // while away from this page.
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        refresh();
    return QWidget::event(event);
}

QLayout *ClientsPage::makeDetail()
{
    auto *directColumn = new QVBoxLayout(m_direct);
    directColumn->setContentsMargins(0, 6, 0, 0);
    directColumn->addWidget(m_directNote);
    directColumn->addLayout(makeRow({m_carry, m_switch}, 2));
    auto *top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_remove);
    top->addWidget(m_apply);

    auto *detail = new QVBoxLayout;
    detail->setSpacing(8);
    detail->addLayout(top);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_file, m_note, m_http, m_toolsNote,
                                                            m_fewerTools, m_preview, m_direct})
        detail->addWidget(widget, widget == m_preview ? 1 : 0);
    return detail;
}

void ClientsPage::refresh()
{
    if (!isVisible())
        return;
    m_listing = std::make_unique<QObject>();
    m_clients.statuses(m_listing.get()).then([this](const QList<ClientStatus> &statuses) {
        m_model.update(statuses);
        if (m_table->selectedKey().isEmpty())
            m_table->setCurrentIndex(m_model.index(0, 0));
        else
            describe();
    });
}

/// Disables the buttons until the next preview arrives, because they would act on a preview that is
/// out of date.
void ClientsPage::disableButtons()
{
    m_previewing.cancel();
    for (QPushButton *button : {m_apply, m_remove, m_carry, m_switch})
        button->setEnabled(false);
}

void ClientsPage::describe()
{
    const Result<const app::ClientSpec *> client = app::findClient(m_table->selectedKey());
    if (!client)
        return showOtherClient();
    const std::optional<app::ToolCounts> counts =
        (*client)->maxTools > 0 ? m_services.toolCounter.counts() : app::ToolCounts();
    m_previewing.run(
        [setup = m_clients.setupFor(**client, m_clients.address()), choices = m_choices, counts] {
            return previewOf(setup, choices, counts.value_or(app::ToolCounts()));
        },
        [this, counts](const Preview &preview) {
            showPreview(preview);
            showTools(preview, counts.value_or(app::ToolCounts()));
            if (!counts && preview.action != Action::Remove) {
                m_toolsNote->setMessage(tr("Counting REA's tools…"), Tone::Active);
                m_apply->setEnabled(false);
            }
        });
}

/// Works out what the main button does. It adds or updates the entry, or removes it if adding would
/// change nothing.
ClientsPage::Preview ClientsPage::previewOf(const ClientSetup &setup, Choices choices,
                                            const app::ToolCounts &counts)
{
    const ClientStatus status = setup.status();
    const bool byHttp = choices.byHttp.value_or(status.kind == app::EntryKind::Http);
    QString families = status.toolFamilies;
    if (byHttp || !choices.fewerTools.value_or(!families.isEmpty() || !status.hasEntry()))
        families.clear();
    else if (const auto selection = counts.selectionFor(setup.client());
             selection && families.isEmpty())
        families = selection->families;

    const Action adding = byHttp ? Action::AddHttp : Action::Add;
    const Result<ClientSetup::Plan> plan = setup.plan(
        {adding}, families == status.toolFamilies ? std::nullopt : std::optional(families));
    return plan && plan->isEmpty()
               ? Preview{setup, status, Action::Remove, setup.plan({Action::Remove}), families}
               : Preview{setup, status, adding, plan, families};
}

void ClientsPage::showTools(const Preview &preview, const app::ToolCounts &counts)
{
    const app::ClientSpec &client = preview.setup.client();
    QString families = preview.status.toolFamilies;
    if (const auto selection = counts.selectionFor(client); selection && families.isEmpty())
        families = selection->families;
    m_toolsNote->setMessage(translated(counts.warningFor(client)),
                            preview.toolFamilies.isEmpty() ? Tone::Warning : Tone::Muted);
    m_fewerTools->setVisible(!families.isEmpty() && !m_http->isChecked());
    m_fewerTools->setText(tr("Give it only these families of tools: %1")
                              .arg(Wording::escaped(families).replace(u'&', QStringLiteral("&&"))));
    m_fewerTools->setChecked(!preview.toolFamilies.isEmpty());
}

void ClientsPage::showOtherClient()
{
    m_previewed.reset();
    m_title->setText(tr("Another client"));
    for (QWidget *widget : std::initializer_list<QWidget *>{m_file, m_http, m_direct, m_remove,
                                                            m_toolsNote, m_fewerTools})
        widget->hide();
    m_apply->setText(tr("Copy"));
    m_apply->setEnabled(true);
    m_note->setMessage(tr("Add this stdio server to the client's MCP settings. It needs no token."),
                       Tone::Normal);
    showDiff(m_preview, app::snippetFor(m_clients.address()).split(u'\n'));
}

void ClientsPage::showPreview(const Preview &preview)
{
    const auto &[setup, status, action, plan, families] = preview;
    m_previewed = preview;
    m_title->setText(setup.client().name);
    m_file->setMessage(
        Wording::escaped(plan && !plan->isEmpty() ? plan->files().join(u", ") : status.file),
        Tone::Muted);
    m_http->setVisible(setup.client().auth != app::ClientSpec::Auth::NoHttp);
    m_http->setChecked(m_choices.byHttp.value_or(status.kind == app::EntryKind::Http));
    showDirect(setup.client(), status);

    const bool isOurs =
        std::any_of(status.entries.begin(), status.entries.end(), [](const app::FoundEntry &entry) {
            return entry.role == app::FoundEntry::Role::Ours && !entry.isShared
                   && entry.scope.isEmpty();
        });
    const bool isUpdate = isOurs || status.state == ClientStatus::State::Stale;
    m_apply->setText(action == Action::Remove ? tr("Remove") : isUpdate ? tr("Update") : tr("Add"));
    m_remove->setVisible(isUpdate && action != Action::Remove);
    m_remove->setEnabled(true);
    m_apply->setEnabled(plan && !plan->isEmpty());
    showDiff(m_preview, plan ? plan->diff : QStringList());
    if (!plan)
        m_note->setMessage(Wording::escaped(translated(plan.error())), Tone::Bad);
    else if (plan->isEmpty())
        m_note->setMessage(
            tr("It is set up by an entry of your own, which the bridge leaves alone."), Tone::Good);
    else if (!plan->warnings.isEmpty())
        m_note->setMessage(Wording::escaped(translated(bridge::Text::join(plan->warnings))),
                           Tone::Warning);
    else if (action == Action::Remove)
        m_note->setMessage(
            tr("It is set up, once it has been restarted. Removing would make this change:"),
            Tone::Good);
    else if (status.hasUpdate && status.state == ClientStatus::State::Registered)
        m_note->setMessage(tr("It is set up and works. This update is on offer:"), Tone::Good);
    else
        m_note->setMessage(tr("This is the whole change to its file. A backup is kept."),
                           Tone::Normal);
}

void ClientsPage::showDirect(const app::ClientSpec &client, const ClientStatus &status)
{
    constexpr qsizetype maxRemarks = 4;
    const bool isOn = status.direct == ClientStatus::Direct::On;
    QList<bridge::Text> remarks = status.remarks().mid(0, maxRemarks);
    if (isOn)
        remarks.append(app::Setup::twoReasWarning(client));
    else if (status.direct == ClientStatus::Direct::Off)
        remarks.append(tr("Its own REA entry is switched off."));
    m_direct->setVisible(!remarks.isEmpty());
    m_directNote->setMessage(Wording::escaped(translated(bridge::Text::join(remarks))),
                             isOn ? Tone::Warning : Tone::Muted);
    m_carry->setVisible(status.hasVariablesToCarry);
    m_carry->setEnabled(true);
    m_switch->setVisible(status.canSwitchDirect);
    m_switch->setEnabled(true);
    m_switch->setText(isOn ? tr("Switch it off…") : tr("Switch it on…"));
}

void ClientsPage::applyPreviewed()
{
    if (!m_previewed || !m_previewed->plan) {
        QGuiApplication::clipboard()->setText(app::snippetFor(m_clients.address()));
        emit m_commands.reported(tr("The entry is on the clipboard."));
        return;
    }
    const app::ClientSpec &client = m_previewed->setup.client();
    const auto proceed = [this, setup = m_previewed->setup, plan = *m_previewed->plan] {
        apply(setup, plan);
    };
    if (m_previewed->action == Action::AddHttp && client.auth == app::ClientSpec::Auth::InFile)
        confirm(this,
                tr("%1 can take the token only as plain text in its file. Whoever reads that file "
                   "can use REA as you.")
                    .arg(client.name),
                tr("Write the token"), proceed);
    else
        proceed();
}

void ClientsPage::apply(const ClientSetup &setup, const ClientSetup::Plan &plan)
{
    disableButtons();
    m_listing.reset();
    app::ClientOperations::apply(setup, plan, this)
        .then([this, name = setup.client().name](const Result<> &applied) {
            if (applied)
                emit m_commands.reported(
                    tr("Changed. Restart %1 for it to take effect.").arg(name));
            else
                showError(this, translated(applied.error()));
            refresh();
        });
}

void ClientsPage::propose(Action action, const QString &question, const QString &verb)
{
    if (!m_previewed)
        return;
    const ClientSetup setup = m_previewed->setup;
    app::ClientOperations::plan(setup, action, std::nullopt, this)
        .then([this, setup, question, verb](const Result<ClientSetup::Plan> &plan) {
            constexpr qsizetype maxLines = 25;
            if (!plan)
                return showError(this, translated(plan.error()));
            const QString warnings = translated(bridge::Text::join(plan->warnings));
            if (plan->isEmpty())
                return emit m_commands.reported(tr("There is nothing to change.") + u' '
                                                + warnings);
            const QStringList lines = QStringList{question, warnings} + plan->diff.mid(0, maxLines);
            confirm(this, lines.join(u'\n'), verb,
                    [this, setup, change = *plan] { apply(setup, change); });
        });
}

void ClientsPage::switchDirect()
{
    const bool isOn = m_previewed && m_previewed->status.direct == ClientStatus::Direct::On;
    propose(isOn ? Action::SwitchOff : Action::SwitchOn,
            tr("Make this change? It can be undone here."),
            isOn ? tr("Switch off") : tr("Switch on"));
}

void ClientsPage::carryVariables()
{
    propose(Action::CarryVariables,
            tr("This client's sessions will get these variables, and the permissions that they "
               "grant. Other clients' sessions won't."),
            tr("Carry over"));
}

} // namespace ui
