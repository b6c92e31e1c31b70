#include "ui/actions/inspect_dialog.h"

#include "app/present/report_text.h"
#include "app/present/session_text.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/commands.h"
#include "ui/widgets/look.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QTime>

using namespace Qt::StringLiterals;
using app::ReportText;
using app::translated;
using app::Wording;

namespace ui {

InspectDialog::InspectDialog(const bridge::SessionInfo &session,
                             const app::SessionOperations &sessions, Commands &commands,
                             QWidget *parent)
    : QDialog(parent)
    , m_sessions(sessions)
    , m_sessionId(session.id)
    , m_tools({{tr("Tool"), u"build_reconstruction_obligation_ledger"_s},
               {tr("State"), u"Provider unavailable"_s},
               {tr("Remedy"), {}}})
    , m_tabs(new QTabWidget)
    , m_facts(new QFormLayout)
    , m_table(new TableView(tr("Tools")))
    , m_state((new Label)->wrapped())
    , m_refresh(makeButton(tr("Ask again"), this, [this] { ask(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Inspect %1").arg(app::SessionText::summary(session)));
    resizeInLines(*this, {58, 40});

    m_facts->setContentsMargins(12, 4, 12, 12);
    m_facts->setHorizontalSpacing(16);
    m_facts->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_tabs->addTab(makeScrollingColumn(m_facts), tr("Session"));
    m_tabs->addTab(makeToolsTab(), tr("Tools"));
    m_tabs->tabBar()->setAccessibleName(tr("What REA says"));

    QPushButton *save = makeButton(tr("Save Evidence…"), this,
                                   [&commands, id = session.id] { commands.saveEvidence(id); });
    QPushButton *done = makeButton(tr("Close"), this, [this] { close(); });
    for (QPushButton *button : {m_refresh, save, done})
        button->setAutoDefault(false);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs, 1);
    layout->addLayout(makeRow({m_state, m_refresh, save, done}, 0));
    ask();
}

QWidget *InspectDialog::makeToolsTab()
{
    m_matching.setSourceModel(&m_tools);
    m_matching.setFilterKeyColumn(-1);
    m_matching.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_table->setModel(&m_matching);
    m_table->fitColumns(m_tools);

    m_table->wrapRows();

    QLineEdit *search = makeSearchField(tr("Search tools"));
    connect(search, &QLineEdit::textChanged, &m_matching,
            &QSortFilterProxyModel::setFilterFixedString);

    auto *tab = new QWidget;
    auto *layout = new QVBoxLayout(tab);
    layout->addWidget(search);
    layout->addWidget(m_table, 1);
    return tab;
}

void InspectDialog::ask()
{
    m_refresh->setEnabled(false);
    m_state->setMessage(
        tr("Waiting for REA. If it is busy with an analysis, it answers afterwards."),
        Tone::Active);
    m_sessions.inspect(m_sessionId, this)
        .then([this](const bridge::Result<app::rea::Inspection> &report) {
            m_refresh->setEnabled(true);
            m_state->setMessage(report ? tr("As of %1.").arg(QTime::currentTime().toString())
                                       : Wording::escaped(translated(report.error())),
                                report ? Tone::Muted : Tone::Bad);
            if (report)
                present(*report);
        });
}

void InspectDialog::present(const app::rea::Inspection &report)
{
    while (m_facts->rowCount() > 0)
        m_facts->removeRow(0);
    for (const ReportText::Section &section : ReportText::inspection(report)) {
        Label *title = (new Label(section.title))->strong(1.1);
        title->setContentsMargins(0, 10, 0, 0);
        m_facts->addRow(title);
        for (const QStringList &row : section.rows)
            m_facts->addRow(new Label(Wording::escaped(row.first().left(40)), Tone::Muted),
                            (new Label(Wording::escaped(row.last())))->wrapped());
    }

    ReportText::Rows tools = ReportText::tools(report);
    for (QStringList &tool : tools) {
        tool[1] = Wording::code(tool[1]);
        if (const QString lacking = tool.takeLast(); !lacking.isEmpty())
            tool.last() = (tool.last() + u' ' + tr("The client lacks: %1.").arg(lacking)).trimmed();
    }
    m_tools.update(tools);
    m_table->setEmptyHint(report.tools ? tr("No tool matches.")
                                       : tr("This REA didn't say which tools are available."));
    m_tabs->setTabText(1, report.tools ? tr("Tools (%1 of %2 available)")
                                             .arg(report.availableToolCount())
                                             .arg(report.tools->size())
                                       : tr("Tools"));
}

} // namespace ui
