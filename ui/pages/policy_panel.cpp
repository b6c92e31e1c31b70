#include "ui/pages/policy_panel.h"

#include "app/platform/files.h"
#include "app/present/report_text.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;
using app::ReportText;
using app::translated;
using app::Wording;
using app::rea::Permission;
using bridge::Result;

namespace ui {

PolicyPanel::PolicyPanel(Services &services, Commands &commands, const QString &caseName)
    : m_services(services)
    , m_policy(services.operations.policy.ofCase(caseName))
    , m_ceilings({{tr("Capability"), {}}, {tr("Allowed at most for"), {}}})
    , m_grants(
          {{tr("Capability"), {}}, {tr("Scope"), {}}, {tr("Grant"), u"project:0000000000000000"_s}})
    , m_grantTable(new TableView(tr("Grants")))
    , m_revoke(makeButton(tr("Revoke…"), this, [this] { revoke(); }))
    , m_capability(new QComboBox)
    , m_root(new QLineEdit)
    , m_state((new Label)->wrapped())
    , m_outcome((new Label)->wrapped())
    , m_explanation((new Label)->wrapped())
    , m_body(makeBody(commands, caseName))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 12, 8);
    layout->addLayout(makeRow({m_state, makeButton(tr("Ask again"), this, [this] { load(); })}, 0));
    layout->addWidget(m_body, 1);
    layout->addStretch();
    m_body->hide();

    connect(&services.operations.host, &app::HostOperations::changed, this, [this] {
        m_loading.reset();
        m_refresher.request();
    });
}

QWidget *PolicyPanel::makeBody(Commands &commands, const QString &caseName)
{
    auto *ceilingTable = new TableView(tr("Ceilings"));
    ceilingTable->setModel(&m_ceilings);
    ceilingTable->fitColumns(m_ceilings);
    ceilingTable->wrapRows();
    m_grantTable->setModel(&m_grants);
    m_grantTable->fitColumns(m_grants);
    m_grantTable->wrapRows();
    m_revoke->setEnabled(false);
    connect(m_grantTable->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_revoke->setEnabled(!m_grantTable->selectedKey().isEmpty()); });

    for (const QString &name : app::rea::Policy::capabilities())
        m_capability->addItem(ReportText::capability(name), name);
    m_capability->setAccessibleName(tr("Capability"));
    m_root->setPlaceholderText(tr("A file or folder"));
    m_root->setAccessibleName(m_root->placeholderText());
    connect(m_root, &QLineEdit::returnPressed, this, &PolicyPanel::explain);
    m_outcome->hide();
    m_explanation->hide();

    const auto heading = [](const QString &text) { return (new Label(text))->strong(1.1); };
    auto *body = new QWidget;
    auto *layout = new QVBoxLayout(body);
    layout->setContentsMargins({});
    layout->addLayout(
        makeRow({heading(tr("Ceilings")),
                 makeButton(tr("Edit variables…"), this,
                            [&commands, caseName] { emit commands.variablesRequested(caseName); })},
                0));
    layout->addWidget(ceilingTable, 2);
    layout->addLayout(
        makeRow({heading(tr("Project grants")), m_revoke,
                 makeButton(tr("Reload in live sessions"), this, [this] { reload(); })},
                0));
    layout->addWidget(m_grantTable, 1);
    layout->addWidget(m_outcome);
    layout->addWidget(heading(tr("Would REA allow this?")));
    layout->addLayout(
        makeRow({m_capability, m_root, makeButton(tr("Explain"), this, [this] { explain(); })}, 1));
    layout->addWidget(m_explanation);
    return body;
}

/// Each query starts REA, so the panel keeps its answers until the host emits `changed`.
void PolicyPanel::loadIfStale()
{
    if (!m_loading)
        load();
}

void PolicyPanel::load()
{
    if (!m_services.status().canStartRea())
        return m_state->setMessage(tr("REA can't be asked until the settings are valid."),
                                   Tone::Bad);
    m_loading = std::make_unique<QObject>();
    m_state->setMessage(tr("Asking REA…"), Tone::Active);
    m_policy.ceilings(m_loading.get()).then([this](const Result<app::rea::Ceilings> &status) {
        m_body->setVisible(status.has_value());
        if (status)
            showCeilings(*status);
        else
            m_state->setMessage(Wording::escaped(translated(status.error())),
                                status.error().code() == bridge::ErrorCode::NoPolicy ? Tone::Muted
                                                                                     : Tone::Bad);
    });
}

void PolicyPanel::showCeilings(const app::rea::Ceilings &status)
{
    m_state->setMessage(tr("REA checks these itself in a new session, before some of its tools "
                           "run. They don't confine its engines."),
                        Tone::Muted);
    QList<QStringList> rows;
    for (const Permission &ceiling : status.ceilings)
        rows.append({ReportText::capability(ceiling.capability), ReportText::scope(ceiling)});
    m_ceilings.update(rows);

    if (status.areGrantsOff)
        showGrants({}, tr("Project grants are off. Two of REA's variables turn them on."));
    else
        loadGrants();
}

void PolicyPanel::loadGrants()
{
    if (!m_loading)
        return; // The panel asks for everything again when it is next shown.
    showGrants({}, tr("Asking REA…"));
    m_policy.grants(m_loading.get()).then([this](const Result<app::rea::Grants> &listed) {
        if (listed)
            showGrants(listed->grants, tr("This project has no grants."));
        else
            showGrants({}, translated(listed.error()));
    });
}

void PolicyPanel::showGrants(const QList<Permission> &grants, const QString &emptyHint)
{
    m_listed = grants;
    QList<QStringList> rows;
    for (const Permission &grant : grants)
        rows.append({ReportText::capability(grant.capability), ReportText::scope(grant),
                     ReportText::orUnknown(grant.grantId)});
    m_grants.update(rows);
    m_grantTable->setEmptyHint(emptyHint);
}

void PolicyPanel::explain()
{
    m_explaining = std::make_unique<QObject>();
    m_explanation->setMessage(tr("Asking REA…"), Tone::Active);
    m_policy
        .explain(m_capability->currentData().toString(), app::expandHome(m_root->text()),
                 m_explaining.get())
        .then([this](const Result<app::rea::Explanation> &report) {
            if (report)
                m_explanation->setMessage(Wording::escaped(ReportText::explanation(*report)),
                                          report->isAllowed == true ? Tone::Good : Tone::Warning);
            else
                m_explanation->setMessage(Wording::escaped(translated(report.error())), Tone::Bad);
        });
}

void PolicyPanel::revoke()
{
    const Permission grant = m_listed.value(m_grantTable->selectedKey().toInt());
    QStringList lines = grant.allFields;
    std::transform(lines.begin(), lines.end(), lines.begin(), Wording::escaped);
    confirm(this, tr("Revoke this grant?") + u"\n\n"_s + lines.join(u'\n'), tr("Revoke"),
            [this, id = grant.grantId] {
                m_outcome->setMessage(tr("Asking REA…"), Tone::Active);
                m_policy.revoke(id, this).then([this](const Result<app::Revoked> &revoked) {
                    if (!revoked)
                        return m_outcome->setMessage(Wording::escaped(translated(revoked.error())),
                                                     Tone::Bad);
                    showReloaded(revoked->sessions, {tr("Revoked.")});
                    loadGrants();
                });
            });
}

void PolicyPanel::reload()
{
    m_policy.reloadSessions(this).then(
        [this](const QList<bridge::SessionInfo> &sessions) { showReloaded(sessions); });
}

void PolicyPanel::showReloaded(const QList<bridge::SessionInfo> &sessions, const QStringList &lead)
{
    const bool anyNeedsRestart =
        std::any_of(sessions.begin(), sessions.end(), [](const auto &session) {
            return session.reload == bridge::Reload::NeedsRestart;
        });
    m_outcome->setMessage(Wording::escaped((lead + ReportText::reloaded(sessions)).join(u' ')),
                          anyNeedsRestart ? Tone::Warning : Tone::Good);
}

} // namespace ui
