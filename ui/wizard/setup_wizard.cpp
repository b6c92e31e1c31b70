#include "ui/wizard/setup_wizard.h"

#include "ui/actions/autostart_box.h"
#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"
#include "ui/wizard/clients_step.h"
#include "ui/wizard/samples_step.h"
#include "ui/wizard/test_step.h"
#include "ui/wizard/tools_step.h"

#include <QVBoxLayout>

namespace ui {

SetupWizard::SetupWizard(Services &services, Commands &commands, QWidget *parent)
    : QWizard(parent)
    , m_services(services)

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
    addPage(new TestStep(services, commands));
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

} // namespace ui
