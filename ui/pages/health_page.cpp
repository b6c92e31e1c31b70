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
    , m_test(services.host)
    , m_checks(new FindingList(commands))
    , m_refusals(new FindingList(commands))
    , m_noRefusals(
          (new Label(
               tr("No client has been refused. If one can't connect, its reason will be here."),
               Tone::Muted))
              ->wrapped())
    , m_clear(makeButton(tr("Clear"), this, [&services] { services.health.refusals().clear(); }))
{
    Label *outcome =
        (new Label(tr("Starts a session over HTTP, as a client would."), Tone::Muted))->wrapped();
    auto *test = new Button(tr("&Test connection"));
    connect(test, &QPushButton::clicked, this, [this, test, outcome] {
        test->setEnabled(false);
        outcome->say(tr("Waiting for REA to start…"), Tone::Muted);
        m_test.start();
    });
    connect(&m_test, &app::ConnectionTest::finished, this,
            [test, outcome](const bridge::Result<bridge::Text> &result) {
                test->setEnabled(true);
                outcome->say(app::Wording::visible(result ? translated(*result)
                                                          : translated(result.error())),
                             result ? Tone::Good : Tone::Bad);
            });

    auto *testRow = new QHBoxLayout;
    testRow->setSpacing(12);
    testRow->addWidget(test);
    testRow->addWidget(outcome, 1);
    auto *refusalsRow = new QHBoxLayout;
    refusalsRow->addWidget((new Label(tr("Recent refusals")))->strong(1.1), 1);
    refusalsRow->addWidget(m_clear);
    auto *column = new QVBoxLayout;
    column->setContentsMargins(12, 12, 12, 12);
    column->setSpacing(10);
    column->addWidget(m_checks);
    column->addLayout(testRow);
    column->addSpacing(10);
    column->addLayout(refusalsRow);
    column->addWidget(m_noRefusals);
    column->addWidget(m_refusals);
    column->addSpacing(10);
    column->addWidget(new DoctorPanel(services.host, commands));
    column->addStretch(1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrollingColumn(column));

    connect(&services.health, &app::Health::changed, this, &HealthPage::refresh);
    connect(&services.health.refusals(), &app::RefusalBook::changed, this, &HealthPage::refresh);
}

void HealthPage::showEvent(QShowEvent * /*event*/)
{
    m_services.health.recheck();
    refresh();
}

void HealthPage::refresh()
{
    if (!isVisible())
        return;
    m_checks->setFindings(m_services.health.findings());
    QList<app::Finding> refusals;
    for (const app::RefusalBook::Entry &entry : m_services.health.refusals().entries()) {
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
