#include "ui/pages/doctor_panel.h"

#include "app/present/diagnostics.h"
#include "ui/actions/commands.h"
#include "ui/actions/finding_list.h"
#include "ui/widgets/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QVBoxLayout>

namespace ui {

DoctorPanel::DoctorPanel(const app::HealthOperations &health, Commands &commands)
    : m_health(health)
    , m_commands(commands)
    , m_state((new Label(tr("REA checks its engines and registrations, in the environment that "
                            "sessions get."),
                         Tone::Muted))
                  ->wrapped())
    , m_findings(new FindingList(commands))
    , m_run(makeButton(tr("Run &doctor"), this, [this] { run(false); }))
    , m_copy(makeButton(tr("Copy diagnostics"), this, [this] { run(true); }))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeRow({(new Label(tr("REA's doctor")))->strong(1.1), m_run, m_copy}, 0));
    layout->addWidget(m_state);
    layout->addWidget(m_findings);
}

/// Runs the doctor. "Copy diagnostics" runs it again too, so that a bug report never has stale
/// facts.
void DoctorPanel::run(bool thenCopy)
{
    m_run->setEnabled(false);
    m_copy->setEnabled(false);
    m_state->setMessage(tr("Asking REA…"), Tone::Active);
    m_health.checkup(this).then([this, thenCopy](const app::Checkup &checkup) {
        m_run->setEnabled(true);
        m_copy->setEnabled(true);
        m_state->setMessage({}, Tone::Muted);
        m_findings->setFindings(checkup.rea.findings());
        if (thenCopy) {
            QGuiApplication::clipboard()->setText(app::diagnosticsOf(checkup).join(u'\n') + u'\n');
            emit m_commands.reported(tr("The diagnostics are on the clipboard, redacted."));
        }
    });
}

} // namespace ui
