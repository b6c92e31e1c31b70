#include "ui/pages/journal_panel.h"

#include "app/present/journal_text.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using app::JournalEntry;
using app::JournalFilter;
using app::Wording;
using bridge::Result;

namespace ui {
namespace {

constexpr qint64 mostJournalRows = 500;

} // namespace

JournalPanel::JournalPanel(Services &services, Commands &commands)
    : m_journal(services.operations.journal)
    , m_sessions(services.sessions)
    , m_search(makeSearchField(tr("Search the journal")))
    , m_sample(new QComboBox)
    , m_since(new QComboBox)
    , m_kinds(new QComboBox)
    , m_table(new TableView(tr("Journal")))
    , m_details(makeTextView(tr("The selected entry")))
    , m_open(makeButton(
          tr("Open its result"), this,
          [this, &commands] { commands.cases.showResult(m_table->selectedKey().toLongLong()); },
          Emphasis::Primary))
    , m_note((new Label)->wrapped())
    , m_exported((new Label)->wrapped())
{
    m_sample->setAccessibleName(tr("Sample"));
    m_sample->setMinimumContentsLength(10);
    m_sample->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sample->addItem(tr("All samples"));
    m_since->setAccessibleName(tr("Time"));
    m_since->addItem(tr("Any time"));
    m_since->addItem(tr("Last hour"), 60 * 60);
    m_since->addItem(tr("Last 24 hours"), 24 * 60 * 60);
    m_since->addItem(tr("Last 7 days"), 7 * 24 * 60 * 60);
    m_kinds->setAccessibleName(tr("Entries"));
    // These are in the order of JournalFilter::Kinds.
    m_kinds->addItems({tr("Calls"), tr("Calls and events"), tr("Ended sessions")});
    m_table->setModel(&m_model);
    m_table->fitColumns(m_model);
    m_details->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_details->setFixedHeight(fontMetrics().height() * 9);
    m_details->hide();
    m_open->hide();
    connect(m_table, &QTableView::activated, m_open, &QPushButton::click);
    m_note->hide();
    m_exported->hide();

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(makeRow({m_search, m_sample, m_since, m_kinds,
                               makeButton(tr("Export…"), this, [this] { exportRows(); })},
                              0));
    layout->addWidget(m_table, 5);
    layout->addWidget(m_note);
    auto *below = new QHBoxLayout;
    below->addWidget(m_details, 1);
    below->addWidget(m_open, 0, Qt::AlignTop);
    layout->addLayout(below);
    layout->addWidget(m_exported);

    m_typingPause.setSingleShot(true);
    m_refresher.follow(&m_typingPause, &QTimer::timeout);
    connect(m_search, &QLineEdit::textChanged, this, [this] { m_typingPause.start(200ms); });
    for (const QComboBox *choice : {m_sample, m_since, m_kinds})
        m_refresher.follow(choice, &QComboBox::currentIndexChanged);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &JournalPanel::showDetails);
}

void JournalPanel::setCase(const QString &name)
{
    if (std::exchange(m_caseName, name) == name)
        return m_refresher.request();
    m_hasListedSamples = false;
    m_exported->hide();
    m_sample->setCurrentIndex(0);
    m_sample->model()->removeRows(1, m_sample->count() - 1);
    showRows({});
    m_refresher.request();
}

JournalFilter JournalPanel::filter() const
{
    const int seconds = m_since->currentData().toInt();
    return {.kinds = JournalFilter::Kinds(m_kinds->currentIndex()),
            .caseName = m_caseName,
            .search = m_search->text(),
            .sample = m_sample->currentData().toString(),
            .since = seconds > 0 ? QDateTime::currentDateTimeUtc().addSecs(-seconds) : QDateTime()};
}

QFuture<void> JournalPanel::load()
{
    if (!std::exchange(m_hasListedSamples, true))
        listSamples();
    JournalFilter newest = filter();
    newest.limit = mostJournalRows;
    return m_journal.list(newest, this)
        .then([this, name = m_caseName](const Result<QList<JournalEntry>> &rows) {
            if (name == m_caseName)
                showRows(rows);
        });
}

void JournalPanel::listSamples()
{
    app::mapValue(m_journal.samples({.caseName = m_caseName}, this),
                  [this, name = m_caseName](const QList<app::JournalDatabase::Sample> &samples) {
                      for (const app::JournalDatabase::Sample &sample : samples) {
                          if (name == m_caseName)
                              offerSample(sample.hash, sample.path);
                      }
                  });
}

void JournalPanel::showRows(const Result<QList<JournalEntry>> &rows)
{
    m_entries = rows.value_or(QList<JournalEntry>());
    m_model.update(m_entries, m_sessions.live());
    for (const JournalEntry &entry : std::as_const(m_entries))
        offerSample(entry.targetHash, entry.target);
    const bool isFiltered =
        !m_search->text().isEmpty() || m_sample->currentIndex() > 0 || m_since->currentIndex() > 0;
    m_table->setEmptyHint(isFiltered ? tr("No entry fits these filters.")
                                     : tr("Each tool call in this case appears here."));
    if (!rows)
        m_note->setMessage(Wording::escaped(app::translated(rows.error())), Tone::Bad);
    else if (m_entries.size() == mostJournalRows)
        m_note->setMessage(tr("These are the newest %1. Search and Export reach all the entries.")
                               .arg(mostJournalRows),
                           Tone::Muted);
    else
        m_note->hide();
    showDetails();
}

void JournalPanel::offerSample(const QString &hash, const QString &path)
{
    if (!hash.isEmpty() && m_sample->findData(hash) < 0)
        m_sample->addItem(Wording::sample(path, hash), hash);
}

void JournalPanel::showDetails()
{
    const qint64 selected = m_table->selectedKey().toLongLong();
    const auto entry =
        std::find_if(m_entries.cbegin(), m_entries.cend(),
                     [selected](const JournalEntry &each) { return each.id == selected; });
    const QString text = entry == m_entries.cend() ? QString() : app::JournalText::details(*entry);
    m_details->setVisible(!text.isEmpty());
    m_open->setVisible(!text.isEmpty());
    m_open->setEnabled(!text.isEmpty()
                       && (entry->replyBytes || entry->kind == JournalEntry::evidenceKind));
    if (text != m_details->toPlainText())
        m_details->setPlainText(text);
}

void JournalPanel::exportRows()
{
    const QStringList suffixes{u"md"_s, u"csv"_s, u"jsonl"_s};
    const QStringList formats{tr("Report (*.md)"), tr("Table (*.csv)"), tr("JSON lines (*.jsonl)")};
    auto *dialog = new QFileDialog(this, tr("Export the journal"), QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(formats);
    dialog->setDefaultSuffix(suffixes.first());
    dialog->selectFile(m_caseName + "-journal.md"_L1);
    connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString &format) {
        dialog->setDefaultSuffix(suffixes.value(formats.indexOf(format)));
    });
    connect(
        dialog, &QFileDialog::fileSelected, this, [this, chosen = filter()](const QString &file) {
            m_exported->setMessage(tr("Exporting…"), Tone::Muted);
            m_journal.exportTo(file, chosen, this).then([this, file](const Result<qint64> &count) {
                m_exported->setMessage(
                    Wording::escaped(
                        count ? tr("Entries written to %1: %2").arg(file, locale().toString(*count))
                              : app::translated(count.error())),
                    count ? Tone::Good : Tone::Bad);
            });
        });
    dialog->open();
}

} // namespace ui
