#include "ui/pages/logs_page.h"

#include "app/monitor/session_monitor.h"
#include "app/platform/files.h"
#include "app/present/session_text.h"
#include "app/present/translated.h"
#include "bridge/process/off_thread.h"
#include "ui/widgets/look.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using app::translated;

namespace ui {
namespace {

QComboBox *makeChoice(const QString &name, const QStringList &items)
{
    auto *box = new QComboBox;
    box->setAccessibleName(name);
    box->addItems(items);
    return box;
}

} // namespace

LogsPage::LogsPage(const bridge::Log &log, const app::SessionMonitor &sessions)
    : m_model(log)
    , m_table(new TableView(tr("Log")))
    , m_wholeLine(makeTextView(tr("The selected line")))
    , m_level(makeChoice(
          tr("Level"), {tr("All levels"), tr("Info and up"), tr("Warnings and up"), tr("Errors")}))
    , m_origin(makeChoice(tr("Source"), {tr("All sources"), tr("Bridge"), u"REA"_s}))
    , m_session(makeChoice(tr("Session"), {tr("All sessions")}))
    , m_text(makeSearchField(tr("Filter by text")))
    , m_count(new Label({}, Tone::Muted))
{
    m_table->setModel(&m_model);
    m_table->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_table->setRowPadding(5);
    m_table->fitColumns({u"00:00:00.000"_s, u"DEBUG"_s, tr("Bridge"), u"00000000"_s, {}});
    m_wholeLine->setFixedHeight(fontMetrics().height() * 5);
    m_wholeLine->hide();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(paneMargins);
    layout->addLayout(makeToolbar());
    layout->addWidget(m_table, 1);
    layout->addWidget(m_wholeLine);
    layout->addLayout(makeFooter());

    auto *copyLines = new QAction(tr("Copy"), m_table);
    copyLines->setShortcut(QKeySequence::Copy);
    copyLines->setShortcutContext(Qt::WidgetShortcut);
    connect(copyLines, &QAction::triggered, this, &LogsPage::copy);
    m_table->addAction(copyLines);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);

    // The table follows the newest line for as long as the user leaves it scrolled to the end.
    QScrollBar *bar = m_table->verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this,
            [this, bar](int value) { m_followsEnd = value == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_followsEnd)
            bar->setValue(bar->maximum());
    });
    connect(&m_model, &LogModel::rowsRemoved, this,
            [this, bar](const QModelIndex &, int first, int last) {
                if (!m_followsEnd)
                    bar->setValue(bar->value() - (last - first + 1));
            });
    connect(&m_model, &LogModel::linesAdded, this, &LogsPage::showCount);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &LogsPage::showCurrentLine);
    connect(&sessions, &app::SessionMonitor::changed, this,
            [this, &sessions] { listSessions(sessions); });
    showCount();
}

QLayout *LogsPage::makeToolbar()
{
    auto *bar = new QHBoxLayout;
    m_session->setMinimumContentsLength(22);
    m_session->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_session->view()->setMinimumWidth(lineUnit(*this) * 30);
    for (QComboBox *box : {m_level, m_origin, m_session}) {
        connect(box, &QComboBox::currentIndexChanged, this, &LogsPage::applyFilter);
        bar->addWidget(box);
    }
    m_filterTimer.setSingleShot(true);
    m_filterTimer.callOnTimeout(this, &LogsPage::applyFilter);
    connect(m_text, &QLineEdit::textChanged, this, [this] { m_filterTimer.start(150ms); });
    bar->addWidget(m_text, 1);
    return bar;
}

QLayout *LogsPage::makeFooter()
{
    auto *pause = new Button(tr("&Pause"));
    pause->setCheckable(true);
    connect(pause, &QPushButton::toggled, this, [this](bool paused) {
        m_model.setPaused(paused);
        showCount();
    });
    return makeRow({m_count, pause, makeButton(tr("Copy"), this, [this] { copy(); }),
                    makeButton(tr("Save…"), this, [this] { save(); })},
                   0);
}

void LogsPage::listSessions(const app::SessionMonitor &sessions)
{
    constexpr int most = 100;
    for (const bridge::SessionInfo &session : sessions.sessions()) {
        const QString summary = app::SessionText::summary(session);
        if (const int listed = m_session->findData(session.shortId()); listed > 0) {
            m_session->setItemText(listed, summary);
            continue;
        }
        const QSignalBlocker sameFilter(m_session);
        m_session->insertItem(1, summary, session.shortId());
        if (m_session->count() > most && m_session->currentIndex() != m_session->count() - 1)
            m_session->removeItem(m_session->count() - 1);
    }
}

void LogsPage::applyFilter()
{
    m_model.setFilter({bridge::LogLevel(m_level->currentIndex()),
                       LogModel::Origin(m_origin->currentIndex()),
                       m_session->currentData().toString(), m_text->text()});
    m_table->scrollToBottom();
    m_followsEnd = true;
    showCurrentLine();
    showCount();
}

void LogsPage::showCount()
{
    const QString count =
        tr("%1 of %2 lines")
            .arg(locale().toString(m_model.rowCount()), locale().toString(m_model.lineCount()));
    m_count->setText(m_model.isPaused() ? tr("%1. Paused: new lines are kept for later.").arg(count)
                                        : count);
    m_table->setEmptyHint(m_model.lineCount() == 0
                              ? tr("Nothing has been logged yet.")
                              : tr("No line matches. Loosen the filters above."));
}

void LogsPage::showCurrentLine()
{
    const QItemSelection selection = m_table->selectionModel()->selection();
    m_wholeLine->setVisible(!selection.isEmpty());
    if (!selection.isEmpty())
        m_wholeLine->setPlainText(m_model.lineAt(selection.first().top()).section(u'\t', -1));
}

QString LogsPage::textOf(const QItemSelection &selection) const
{
    int first = selection.isEmpty() ? 0 : m_model.rowCount();
    int last = selection.isEmpty() ? m_model.rowCount() - 1 : -1;
    for (const QItemSelectionRange &range : selection) {
        first = std::min(first, range.top());
        last = std::max(last, range.bottom());
    }
    QString text;
    for (int row = first; row <= last; ++row)
        text += m_model.lineAt(row) + u'\n';
    return text;
}

void LogsPage::copy()
{
    QGuiApplication::clipboard()->setText(textOf(m_table->selectionModel()->selection()));
}

void LogsPage::save()
{
    pickPath(
        this, Pick::NewFile, tr("Save the lines shown"), QDir::home().filePath(u"rea-bridge.log"_s),
        [this](const QString &path) {
            bridge::offThread(
                this,
                [path, text = textOf({}).toUtf8()] { return app::writePrivateFile(path, text); },
                [this](const bridge::Result<> &saved) {
                    if (!saved)
                        showError(this, translated(saved.error()));
                });
        });
}

} // namespace ui
