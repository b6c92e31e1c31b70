#include "ui/wizard/samples_step.h"

#include "ui/actions/new_case_form.h"
#include "ui/widgets/widgets.h"

#include <QVBoxLayout>

namespace ui {

SamplesStep::SamplesStep(const app::CaseOperations &cases)
    : Step(
        tr("Where are your samples?"),
        tr("That folder becomes a case: its analysis outlives the chat, its Evidence is saved, and "
           "each tool call is recorded with its arguments. Leave this empty to go on without one."))
    , m_form(new NewCaseForm(cases))
{
    Label *outcome = (new Label)->wrapped();
    column()->addWidget(m_form);
    column()->addWidget(outcome);
    column()->addStretch();
    connect(m_form, &NewCaseForm::added, this, [this, outcome](const QString &name) {
        outcome->setMessage(tr("The case %1 was added.").arg(name), Tone::Good);
        if (wizard()->currentPage() == this)
            wizard()->next();
    });
}

/// The case is saved on another thread, and the wizard goes on when that has succeeded.
bool SamplesStep::validatePage()
{
    if (!m_form->hasFolder())
        return true;
    m_form->submit();
    return false;
}

} // namespace ui
