#include "ui/pages/samples_panel.h"

#include "app/connector/tool_call.h"
#include "app/present/session_text.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "app/rea/replies.h"
#include "app/rea/tools/call_roles.h"
#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>

using namespace Qt::StringLiterals;
using app::SessionText;
using app::Wording;
using bridge::Result;
using bridge::SessionInfo;

namespace ui {

SamplesPanel::SamplesPanel(Services &services, Commands &commands)
    : m_services(services)
    , m_commands(commands)
    , m_table(new TableView(tr("Samples")))
    , m_usesTable(new TableView(tr("What has been done")))
    , m_facts((new Label({}, Tone::Muted))->wrapped())
    , m_status((new Label)->wrapped())
    , m_emptyStatus((new Label)->wrapped())
{
    addWidget(makeEmptyState());
    addWidget(makeList());
    for (const auto signal : {&app::SessionMonitor::changed, &app::SessionMonitor::sampled})
        connect(&services.sessions, signal, this, &SamplesPanel::showSamples);
}

QWidget *SamplesPanel::makeEmptyState()
{
    QWidget *page = makeEmptyPage(
        tr("No samples yet"),
        new Label(tr("Each file that a chat opens is listed here. You can also have one analysed "
                     "now, so that no chat has to wait for that."),
                  Tone::Muted),
        {makeButton(
            tr("Analyse a file…"), this, [this] { addSample(); }, Emphasis::Primary)});
    m_emptyStatus->setAlignment(Qt::AlignCenter);
    auto *layout = qobject_cast<QBoxLayout *>(page->layout());
    layout->insertWidget(layout->count() - 1, m_emptyStatus);
    return page;
}

QWidget *SamplesPanel::makeList()
{
    m_table->setModel(&m_model);
    m_table->fitColumns(m_model);
    m_usesTable->setModel(&m_uses);
    m_usesTable->fitColumns(m_uses);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &SamplesPanel::showSelected);
    connect(m_usesTable, &QTableView::activated, this, [this](const QModelIndex &row) {
        m_commands.cases.showResult(row.data(KeyRole).toLongLong());
    });

    auto *list = new QWidget;
    auto *layout = new QVBoxLayout(list);
    layout->addWidget(m_table, 1);
    layout->addLayout(makeButtons());
    layout->addWidget(m_status);
    layout->addWidget(m_facts);
    layout->addWidget(m_usesTable, 1);
    return list;
}

QLayout *SamplesPanel::makeButtons()
{
    m_analyse = makeButton(tr("Analyse now"), this, [this] { analyse(selectedPath()); });
    m_analyse->setToolTip(
        tr("Have the engine import this sample, so that no chat has to wait for that."));
    m_keep = new QCheckBox(tr("Keep its REA running"));
    connect(m_keep, &QCheckBox::clicked, this, [this](bool kept) {
        for (const SessionInfo &session : sessionsOfSelected())
            m_commands.keepAlive(session.id, kept);
    });
    m_stop = makeButton(tr("Stop its REA"), this, [this] {
        for (const SessionInfo &session : sessionsOfSelected()) {
            if (session.reaCountedUnder.isEmpty())
                m_commands.stopRea(session.id);
        }
    });
    return makeRow({m_analyse, m_stop, m_keep, new QWidget,
                    makeButton(tr("Analyse a file…"), this, [this] { addSample(); })},
                   3);
}

void SamplesPanel::showEvent(QShowEvent * /*event*/)
{
    m_services.sessions.setWatched(this, true);
}

void SamplesPanel::hideEvent(QHideEvent * /*event*/)
{
    m_services.sessions.setWatched(this, false);
}

void SamplesPanel::setReport(const app::CaseReport &report)
{
    if (std::exchange(m_report, report).settings.name != report.settings.name) {
        m_samples.clear();
        m_failure.clear();
        showAnalyses();
        showSamples();
    }
    m_refresher.request();
}

QFuture<void> SamplesPanel::readWork()
{
    // A journal that can't be read leaves the samples without their calls, whose table says why.
    const auto read = [report = m_report](const app::JournalReader &journal) {
        const auto uses = journal.toolUses(report.settings.name);
        return std::pair(
            SampleWork::of(report, uses.value_or(QList<app::JournalDatabase::ToolUse>()),
                           journal.notes(report.settings.name).value_or(QList<app::Note>())),
            uses ? bridge::Text() : bridge::Text(uses.error()));
    };
    return m_services.operations.journal.withReader(this, read)
        .then([this, name = m_report.settings.name](
                  const std::pair<QList<SampleWork>, bridge::Text> &work) {
            const auto &[samples, problem] = work;
            if (name == m_report.settings.name)
                m_samples = samples;
            m_usesTable->setEmptyHint(problem.isEmpty()
                                          ? tr("No call on this sample is on record.")
                                          : app::Wording::escaped(app::translated(problem)));
            showSamples();
        });
}

void SamplesPanel::showSamples()
{
    if (!isVisible())
        return;
    m_model.update(m_samples, m_report.settings, m_services.sessions);
    setCurrentIndex(m_samples.isEmpty() ? 0 : 1);
    if (m_table->selectedKey().isEmpty())
        m_table->selectRow(0);
    showSelected();
}

SampleWork SamplesPanel::selected() const
{
    const auto found = std::find_if(
        m_samples.begin(), m_samples.end(),
        [key = m_table->selectedKey()](const SampleWork &each) { return each.key() == key; });
    return found == m_samples.end() ? SampleWork() : *found;
}

QList<SessionInfo> SamplesPanel::sessionsOfSelected() const
{
    const SampleWork sample = selected();
    return sample.path.isEmpty() ? QList<SessionInfo>()
                                 : sample.sessionsIn(m_services.sessions, m_report.settings.name);
}

void SamplesPanel::showSelected()
{
    const SampleWork sample = selected();
    const QList<SessionInfo> sessions = sessionsOfSelected();
    m_analyse->setEnabled(!sample.path.isEmpty() && !sample.isMissing
                          && !m_analysing.contains(sample.path));
    m_stop->setEnabled(!sessions.isEmpty());
    m_keep->setEnabled(!sessions.isEmpty());
    m_keep->setChecked(
        std::any_of(sessions.begin(), sessions.end(), std::mem_fn(&SessionInfo::keptAlive)));
    m_uses.update(sample.uses);

    QStringList lines{SessionText::dotted(
        {SessionText::shortPath(sample.path), tr("Edits: %1").arg(sample.edits),
         tr("Last used: %1").arg(Wording::moment(sample.lastUsed)),
         sample.path == m_report.target.path && sample.hash == m_report.target.hash
             ? tr("A new chat starts on it")
             : QString()})};
    if (!sample.hash.isEmpty())
        lines << tr("SHA-256: %1").arg(Wording::escaped(sample.hash));
    for (const SessionInfo &session : sessions) {
        if (session.currentCall)
            lines << tr("%1: %2").arg(SessionText::name(session), Wording::activity(session));
    }
    m_facts->setText(lines.join(u'\n'));
}

void SamplesPanel::addSample()
{
    pickPath(this, Pick::File, tr("A file to analyse"), m_report.settings.folder,
             [this](const QString &path) { analyse(path); });
}

void SamplesPanel::analyse(const QString &path)
{
    const auto finish = [this, path, name = m_report.settings.name](const bridge::Text &failure) {
        m_analysing.remove(path);
        if (name == m_report.settings.name && !failure.isEmpty())
            m_failure = tr("%1 wasn't analysed. %2")
                            .arg(QFileInfo(path).fileName(), app::translated(failure));
        showAnalyses();
        emit m_commands.cases.changed();
    };
    // This query is never answered from an earlier reply, so the engine must import the sample.
    auto *call = new app::ToolCall(app::rea::engineProbes().first(), {}, this);
    connect(call, &app::ToolCall::finished, this, [call, finish](const Result<QByteArray> &reply) {
        call->deleteLater();
        const Result<QJsonValue> result = reply.and_then(app::ToolCall::resultIn);
        if (!result || !(*result)[u"isError"].toBool())
            return finish(result ? bridge::Text() : result.error().message());
        finish(app::rea::payloadOf(*result)[u"error"][u"message"]
                   .toString(app::ToolCall::linesOf(*result).join(u' '))
                   .left(1000));
    });
    m_failure.clear();
    m_analysing.insert(path);
    showAnalyses();
    if (!call->start(m_services.operations.paths.socket, m_report.settings.name,
                     m_report.settings.folder, path)) {
        call->deleteLater();
        finish(tr("The bridge isn't answering."));
    }
}

void SamplesPanel::showAnalyses()
{
    QStringList names;
    for (const QString &path : std::as_const(m_analysing))
        names.append(QFileInfo(path).fileName());
    const QString text =
        !m_failure.isEmpty() || names.isEmpty()
            ? m_failure
            : tr("Analysing %1… A large program can take minutes.").arg(names.join(u", "));
    for (Label *label : {m_status, m_emptyStatus})
        label->setMessage(Wording::escaped(text), m_failure.isEmpty() ? Tone::Active : Tone::Bad);
    showSelected();
}

} // namespace ui
