#include "ui/pages/processes_panel.h"

#include "app/host/session_operations.h"
#include "app/present/wording.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/usage_plot.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace ui {

ProcessesPanel::ProcessesPanel(const app::SessionOperations &sessions)
    : m_sessions(sessions)
    , m_search(makeSearchField(tr("Filter processes")))
    , m_table(new TableView(tr("Processes")))
    , m_command(makeTextView(tr("The whole command line")))
    , m_plot(new UsagePlot)
{
    m_table->setModel(&m_model);
    m_table->fitColumns(m_model);
    m_table->setEmptyHint(tr("This session has no processes."));
    m_command->setFixedHeight(fontMetrics().height() * 5);
    m_command->hide();
    auto *layout = new QGridLayout(this);
    layout->addWidget(m_search, 0, 0);
    layout->addWidget(m_table, 1, 0);
    layout->addWidget(m_command, 2, 0);
    layout->addWidget(m_plot, 0, 1, 3, 1);
    connect(m_search, &QLineEdit::textChanged, this, &ProcessesPanel::showProcesses);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ProcessesPanel::showSelectedCommand);
}

void ProcessesPanel::setUsage(const app::Usage &usage)
{
    // A copy of a QList shares its data until one of the two changes, so a new address means that
    // there is a new sample.
    const bool isNewSample = usage.processes.constData() != m_usage.processes.constData()
                             || usage.history.constData() != m_usage.history.constData();
    m_usage = usage;
    if (isNewSample)
        m_refresher.request();
}

void ProcessesPanel::refresh()
{
    m_plot->setHistory(m_usage.history);
    showProcesses();
    // The lines are read again at each sample, because a launcher script becomes another program.
    if (m_usage.processes.isEmpty() || std::exchange(m_isReading, true))
        return;
    m_sessions.commandLines(m_usage, this).then([this](const app::CommandLines &lines) {
        m_isReading = false;
        m_commandLines = lines;
        showProcesses();
    });
}

void ProcessesPanel::showProcesses()
{
    m_model.update(m_usage, m_commandLines, m_search->text().trimmed());
    showSelectedCommand();
}

void ProcessesPanel::showSelectedCommand()
{
    const QString line =
        app::Wording::escaped(m_commandLines.value(m_table->selectedKey().toLongLong()));
    m_command->setVisible(!line.isEmpty());
    if (line != m_command->toPlainText())
        m_command->setPlainText(line);
}

} // namespace ui
