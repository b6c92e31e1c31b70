#include "ui/pages/health_page.h"

#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/finding_list.h"
#include "ui/actions/services.h"
#include "ui/pages/doctor_panel.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>

using app::translated;

namespace ui {

HealthPage::HealthPage(Services &services, Commands &commands)
    : m_services(services)
    , m_checks(new FindingList(commands))
    , m_test(makeButton(tr("&Test connection"), this, [this] { testConnection(); }))
    , m_testOutcome(
          (new Label(tr("Starts a session over HTTP, as a client would."), Tone::Muted))->wrapped())
    , m_refusals(new FindingList(commands))
    , m_noRefusals(
          (new Label(
               tr("No client has been refused. If one can't connect, its reason will be here."),
               Tone::Muted))
              ->wrapped())
    , m_clear(makeButton(tr("Clear"), this, [&services] { services.health.refusals().clear(); }))
{
    auto *testRow = new QHBoxLayout;
    testRow->setSpacing(12);
    testRow->addWidget(m_test);
    testRow->addWidget(m_testOutcome, 1);
    auto *refusalsRow = new QHBoxLayout;
    refusalsRow->addWidget((new Label(tr("Recent refusals")))->strong(1.1), 1);
    refusalsRow->addWidget(m_clear);
    auto *column = new QVBoxLayout;
    column->setContentsMargins(paneMargins);
    column->setSpacing(10);
    column->addWidget(m_checks);
    column->addLayout(testRow);
    column->addSpacing(10);
    column->addLayout(refusalsRow);
    column->addWidget(m_noRefusals);
    column->addWidget(m_refusals);
    column->addSpacing(10);
    column->addWidget(new DoctorPanel(services.operations.health, commands));
    column->addStretch(1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrollingColumn(column));

    m_refresher.follow(&services.health, &app::Health::changed);
    m_refresher.follow(&services.health.refusals(), &app::RecentRefusals::changed);
}

void HealthPage::showEvent(QShowEvent * /*event*/)
{
    m_services.health.recheck();
    m_services.health.checkEngines();
}

void HealthPage::testConnection()
{
    m_test->setEnabled(false);
    m_testOutcome->setMessage(tr("Waiting for REA to start…"), Tone::Muted);
    m_services.operations.health.testConnection(bridge::Transport::Http, this)
        .then([this](const bridge::Result<app::McpProbe::Answer> &answer) {
            m_test->setEnabled(true);
            if (!answer)
                return m_testOutcome->setMessage(app::Wording::escaped(translated(answer.error())),
                                                 Tone::Bad);
            const std::chrono::duration<double> seconds = answer->handshakeTime;
            const QString words =
                tr("%1 %2 answered in %3 s, with protocol %4.")
                    .arg(answer->server.name, answer->server.version,
                         locale().toString(seconds.count(), 'f', 1), answer->protocolVersion);
            m_testOutcome->setMessage(app::Wording::escaped(words), Tone::Good);
        });
}

void HealthPage::refresh()
{
    QList<app::Finding> checks = m_services.health.findings();
    std::stable_sort(
        checks.begin(), checks.end(),
        [](const app::Finding &a, const app::Finding &b) { return a.level > b.level; });
    m_checks->setFindings(checks);
    QList<app::Finding> refusals;
    for (const app::RecentRefusals::Entry &entry : m_services.health.refusals().entries()) {
        refusals.append(entry.finding);
        refusals.last().detail =
            tr("%1 (%2×, last at %3)")
                .arg(translated(entry.finding.detail), QString::number(entry.count),
                     entry.last.toLocalTime().time().toString());
    }
    m_refusals->setFindings(refusals);
    m_noRefusals->setVisible(refusals.isEmpty());
    m_clear->setVisible(!refusals.isEmpty());
}

} // namespace ui
