#include "ui/wizard/setup_wizard.h"

#include "app/health/host_checks.h"
#include "ui/actions/autostart_box.h"
#include "ui/actions/commands.h"
#include "ui/actions/finding_list.h"
#include "ui/actions/services.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"
#include "ui/wizard/clients_step.h"
#include "ui/wizard/samples_step.h"
#include "ui/wizard/tools_step.h"

#include <QVBoxLayout>

using app::Finding;

namespace ui {

SetupWizard::SetupWizard(Services &services, Commands &commands, QWidget *parent)
    : QWizard(parent)
    , m_services(services)
    , m_commands(commands)
{
    connect(this, &QWizard::currentIdChanged, this, [this](int id) {
        setWindowTitle(tr("Set-up, step %1 of %2").arg(id + 1).arg(pageIds().size()));
    });
    setWizardStyle(ClassicStyle);
    setOptions(NoBackButtonOnStartPage | NoCancelButtonOnLastPage);
    setButtonText(CancelButton, tr("Skip set-up"));
    resizeInLines(*this, {48, 36});

    auto *tools = new ToolsStep(services, commands);
    addPage(tools);
    addPage(new ClientsStep(services.operations.setup, services.toolCounter));
    addPage(new SamplesStep(services.operations.cases));
    addPage(makeLoginStep());
    addPage(makeTestStep());
    connect(this, &QDialog::finished, tools, &ToolsStep::cancel);
    // The page that the user has asked for is behind this dialog, so the dialog closes.
    connect(&commands, &Commands::showRequested, this, [this, tools] {
        if (isVisible() && tools->isComplete())
            reject();
    });
}

QWizardPage *SetupWizard::makeLoginStep() const
{
    auto *step =
        new Step(tr("Start at login"),
                 tr("A connected client starts the bridge when it needs it. If it starts with your "
                    "desktop, it is ready sooner, and there for HTTP clients too."));
    step->column()->addWidget(new AutostartBox(m_services.autostart));
    step->column()->addStretch();
    return step;
}

/// Makes a note that is empty unless the token couldn't be stored.
QWidget *SetupWizard::makeTokenProblem()
{
    auto *problem = new FindingList(m_commands);
    const auto follow = [this, problem] {
        Finding token = app::HostChecks{m_services.status()}.tokenFinding();
        token.detail =
            tr("The token for HTTP clients couldn't be stored. The clients that you have "
               "just connected don't need it.");
        problem->setFindings(token.level == Finding::Level::Warning ? QList{token}
                                                                    : QList<Finding>());
    };
    follow();
    connect(&m_services.operations.host, &app::HostOperations::tokenSettled, problem, follow);
    return problem;
}

QWizardPage *SetupWizard::makeTestStep()
{
    auto *step = new Step(tr("Connection test"),
                          tr("This starts a real session, the way your clients will."));
    auto *outcome = new FindingList(m_commands);
    auto *again = new Button(tr("Test again"));
    step->column()->addWidget(outcome);
    step->column()->addLayout(makeRow({again}, 1));
    step->column()->addWidget(makeTokenProblem());
    step->column()->addStretch();

    const auto present = [this, outcome, again](const Finding &connection,
                                                const QStringList &connected) {
        Finding next{Finding::Level::Note, tr("Next"),
                     tr("Restart %1, and ask for a binary to be analysed. The session appears in "
                        "this window and in the tray.")
                         .arg(locale().createSeparatedList(connected))};
        if (connection.level != Finding::Level::Ok)
            next.detail = tr("Go back to the first page, which shows what REA lacks. Or finish "
                             "now, and come back with Set up in the Bridge menu.");
        else if (connected.isEmpty())
            next = {
                Finding::Level::Note,
                next.title,
                tr("No client is connected yet. The Clients page has an entry for any of them."),
                {},
                {Finding::Fix::ShowClients}};
        outcome->setFindings({connection, next});
        again->setEnabled(true);
    };
    const auto test = [this, outcome, again, present] {
        if (!again->isEnabled())
            return;
        again->setEnabled(false);
        outcome->setFindings(
            {{Finding::Level::Note, tr("Connection"), tr("Waiting for REA to start…")}});
        const app::Operations &operations = m_services.operations;
        const auto testFor = [&operations, outcome, present](const QStringList &connected) {
            operations.health.testConnection(bridge::Transport::Stdio, outcome)
                .then([&operations, present,
                       connected](const bridge::Result<app::McpProbe::Answer> &answer) {
                    present(app::HealthOperations::connectionFinding(answer), connected);
                    if (answer)
                        operations.tools.startFillingCache();
                });
        };
        app::inBackground(outcome, [setup = operations.setup] {
            return setup.connectedClients();
        }).then(testFor);
    };
    connect(step, &Step::entered, outcome, test);
    connect(again, &QPushButton::clicked, outcome, test);
    return step;
}

} // namespace ui
