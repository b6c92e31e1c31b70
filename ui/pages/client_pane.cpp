#include "ui/pages/client_pane.h"

#include "app/present/session_text.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/commands.h"
#include "ui/actions/finding_list.h"
#include "ui/actions/services.h"
#include "ui/widgets/diff_view.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPlainTextEdit>

using app::ClientSetup;
using app::ClientStatus;
using app::Finding;
using app::translated;
using app::Wording;
using bridge::Result;

namespace ui {

ClientPane::ClientPane(Services &services, Commands &commands)
    : m_services(services)
    , m_clients(services.operations.clients)
    , m_commands(commands)
    , m_title((new Label)->strong(1.3)->wrapped())
    , m_file((new Label({}, Tone::Muted))->wrapped())
    , m_state(new FindingList(commands))
    , m_http(new QCheckBox(tr("Connect by HTTP, without the connector")))
    , m_httpButtons(new QWidget)
    , m_toolsNote((new Label)->wrapped())
    , m_fewerTools(new QCheckBox(tr("Give it only these families of tools: %1").arg(QString())))
    , m_previewTitle((new Label)->wrapped())
    , m_preview(makeTextView(tr("The change")))
    , m_apply(makeButton(
          tr("Connect"), this, [this] { applyPreviewed(); }, Emphasis::Primary))
    , m_remove(makeButton(tr("Remove…"), this,
                          [this] {
                              propose(Action::Remove,
                                      tr("Remove the bridge's entry? This client then can't use "
                                         "REA through the bridge."),
                                      tr("Remove"));
                          }))
    , m_direct(new QWidget)
    , m_directNote((new Label)->wrapped())
    , m_carry(makeButton(tr("Carry its variables over…"), this, [this] { carryVariables(); }))
    , m_switch(makeButton(tr("Switch it off…"), this, [this] { switchDirect(); }))
{
    m_preview->setLineWrapMode(QPlainTextEdit::NoWrap);
    makeLayout();
    disableButtons();
    for (QWidget *widget : std::initializer_list<QWidget *>{
             m_direct, m_remove, m_http, m_httpButtons, m_toolsNote, m_fewerTools, m_preview})
        widget->hide();
    connect(m_http, &QCheckBox::clicked, this, [this](bool byHttp) {
        m_choices.byHttp = byHttp;
        disableButtons();
        refresh();
    });
    connect(m_fewerTools, &QCheckBox::clicked, this, [this](bool fewerTools) {
        m_choices.fewerTools = fewerTools;
        disableButtons();
        refresh();
    });
}

void ClientPane::makeLayout()
{
    auto *directColumn = new QVBoxLayout(m_direct);
    directColumn->setContentsMargins(0, 6, 0, 0);
    directColumn->addWidget(m_directNote);
    directColumn->addLayout(makeRow({m_carry, m_switch}, 2));
    m_httpButtons->setLayout(makeRow(
        {(new Label(tr("An HTTP client needs the bridge's URL and its token."), Tone::Muted))
             ->wrapped(),
         makeActionButton(m_commands.copyUrl()), makeActionButton(m_commands.copyToken())},
        0));
    m_httpButtons->layout()->setContentsMargins({});

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(paneMargins);
    layout->setSpacing(8);
    layout->addLayout(makeRow({m_title, m_remove, m_apply}, 0));
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_file, m_state, m_direct, m_toolsNote, m_fewerTools,
                                          m_http, m_httpButtons, m_previewTitle})
        layout->addWidget(widget);
    layout->addWidget(m_preview, 100);
    layout->addStretch(1);
}

void ClientPane::setClient(const QString &id)
{
    m_clientId = id;
    m_choices = {};
    disableButtons();
    refresh();
}

/// Disables the buttons until the next preview arrives, because they would act on a preview that is
/// out of date.
void ClientPane::disableButtons()
{
    m_previewing.cancel();
    for (QPushButton *button : {m_apply, m_remove, m_carry, m_switch})
        button->setEnabled(false);
}

void ClientPane::refresh()
{
    const Result<const app::ClientSpec *> client = app::findClient(m_clientId);
    if (!client)
        return showOtherClient();
    const std::optional<app::ToolCounts> counts =
        (*client)->maxTools > 0 ? m_services.toolCounter.counts() : app::ToolCounts();
    m_previewing.run(
        [setup = m_clients.setupFor(**client, m_clients.address()), choices = m_choices, counts] {
            return previewOf(setup, choices, counts.value_or(app::ToolCounts()));
        },
        [this, counts](const Preview &preview) {
            // Only an HTTP entry needs the token, for which the keychain may prompt.
            const app::HostOperations &host = m_services.operations.host;
            if (preview.action == Action::AddHttp && host.status().token.value.isEmpty())
                host.settledToken(this).then([this](const app::TokenStatus &token) {
                    if (!token.value.isEmpty())
                        refresh();
                });
            showPreview(preview);
            showTools(preview, counts.value_or(app::ToolCounts()));
            if (!counts && !m_apply->isHidden()) {
                m_toolsNote->setMessage(tr("Counting REA's tools…"), Tone::Active);
                m_apply->setEnabled(false);
            }
        });
}

/// Works out what the main button does, which is to add or update the entry.
ClientPane::Preview ClientPane::previewOf(const ClientSetup &setup, Choices choices,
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
    return {setup, status, adding, plan, families};
}

void ClientPane::showTools(const Preview &preview, const app::ToolCounts &counts)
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

void ClientPane::showOtherClient()
{
    m_previewed.reset();
    m_title->setText(tr("Another client"));
    for (QWidget *widget : std::initializer_list<QWidget *>{m_file, m_http, m_direct, m_remove,
                                                            m_toolsNote, m_fewerTools})
        widget->hide();
    for (QWidget *widget : std::initializer_list<QWidget *>{m_apply, m_httpButtons, m_preview})
        widget->show();
    m_apply->setText(tr("Copy the entry"));
    m_apply->setEnabled(true);
    m_state->setFindings({});
    m_previewTitle->setMessage(tr("If the client can start a stdio server, add this entry to its "
                                  "MCP settings. It needs no token."),
                               Tone::Normal);
    showDiff(m_preview, app::snippetFor(m_clients.address()).split(u'\n'));
}

void ClientPane::showPreview(const Preview &preview)
{
    const auto &[setup, status, action, plan, families] = preview;
    m_previewed = preview;
    m_title->setText(setup.client().name);
    const bool hasChange = plan && !plan->isEmpty();
    QStringList files = hasChange ? plan->files() : QStringList{status.file};
    std::transform(files.begin(), files.end(), files.begin(), app::SessionText::shortPath);
    m_file->setMessage(files.join(u", "), Tone::Muted);
    const bool takesHttp = setup.client().auth != app::ClientSpec::Auth::NoHttp;
    m_http->setVisible(takesHttp);
    m_http->setChecked(action == Action::AddHttp);
    m_httpButtons->setVisible(takesHttp && m_http->isChecked());
    showState(preview);
    showDirect(setup.client(), status);

    const bool isOurs = status.state == ClientStatus::State::Stale
                        || std::any_of(status.entries.begin(), status.entries.end(),
                                       [](const app::FoundEntry &entry) {
                                           return entry.role == app::FoundEntry::Role::Ours;
                                       });
    m_apply->setText(status.hasEntry() ? tr("Update") : tr("Connect"));
    m_apply->setVisible(hasChange);
    m_apply->setEnabled(hasChange);
    m_remove->setVisible(isOurs);
    m_remove->setEnabled(true);
    m_previewTitle->setMessage(
        hasChange
            ? tr("\"%1\" makes this change to its file, and keeps a backup:").arg(m_apply->text())
            : QString(),
        Tone::Normal);
    m_preview->setVisible(hasChange);
    showDiff(m_preview, hasChange ? plan->diff : QStringList());
}

void ClientPane::showState(const Preview &preview)
{
    const ClientStatus &status = preview.status;
    const QString name = preview.setup.client().name;
    Finding state{
        Finding::Level::Note, tr("Not connected"),
        status.isInstalled
            ? tr("%1 doesn't use the bridge yet.").arg(name)
            : tr("%1 wasn't found on this computer. You can connect it all the same.").arg(name)};
    if (!preview.plan)
        state = {Finding::Level::Error, tr("It can't be changed"), preview.plan.error()};
    else if (status.state == ClientStatus::State::Stale)
        state = {Finding::Level::Warning, tr("Out of date"),
                 tr("Its entry no longer leads to this bridge. Update it.")};
    else if (status.state == ClientStatus::State::Registered || preview.plan->isEmpty())
        state = {
            Finding::Level::Ok, tr("Connected"),
            (status.kind == app::EntryKind::Http
                 ? tr("%1 reaches REA through the bridge, by HTTP. The bridge must be running.")
                 : tr("%1 reaches REA through the connector, which starts the bridge if need be."))
                .arg(name),
            tr("If it doesn't list REA's tools yet, restart it.")};
    QList<Finding> findings{state};
    if (preview.plan && !preview.plan->warnings.isEmpty())
        findings.append({Finding::Level::Warning, tr("Good to know"),
                         bridge::Text::join(preview.plan->warnings)});
    m_state->setFindings(findings);
}

void ClientPane::showDirect(const app::ClientSpec &client, const ClientStatus &status)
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

void ClientPane::applyPreviewed()
{
    if (!m_previewed || !m_previewed->plan) {
        m_commands.copy(app::snippetFor(m_clients.address()), tr("The entry is on the clipboard."));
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

void ClientPane::apply(const ClientSetup &setup, const ClientSetup::Plan &plan)
{
    disableButtons();
    emit changing();
    app::ClientOperations::apply(setup, plan, this)
        .then([this, name = setup.client().name](const Result<> &applied) {
            if (applied)
                emit m_commands.reported(
                    tr("Changed. Restart %1 for it to take effect.").arg(name));
            else
                showError(this, translated(applied.error()));
            emit changed();
        });
}

void ClientPane::propose(Action action, const QString &question, const QString &verb)
{
    if (!m_previewed)
        return;
    const ClientSetup setup = m_previewed->setup;
    app::ClientOperations::plan(setup, action, std::nullopt, this)
        .then([this, setup, question, verb](const Result<ClientSetup::Plan> &plan) {
            if (!plan)
                return showError(this, translated(plan.error()));
            const QString warnings = translated(bridge::Text::join(plan->warnings));
            if (plan->isEmpty())
                return emit m_commands.reported(tr("There is nothing to change.") + u' '
                                                + warnings);
            QStringList lines = plan->variables.assignments();
            if (!lines.isEmpty())
                lines << QString();
            confirmChange(this, {question, Wording::escaped(warnings), verb, lines + plan->diff},
                          [this, setup, change = *plan] { apply(setup, change); });
        });
}

void ClientPane::switchDirect()
{
    const bool isOn = m_previewed && m_previewed->status.direct == ClientStatus::Direct::On;
    propose(isOn ? Action::SwitchOff : Action::SwitchOn,
            tr("Make this change? It can be undone here."),
            isOn ? tr("Switch off") : tr("Switch on"));
}

void ClientPane::carryVariables()
{
    propose(Action::CarryVariables,
            tr("This client's sessions will get these variables, and the permissions that they "
               "grant. Other clients' sessions won't."),
            tr("Carry over"));
}

} // namespace ui
