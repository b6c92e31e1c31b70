#include "ui/actions/result_view.h"

#include "app/present/journal_text.h"
#include "app/present/session_text.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/widgets/json_view.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QFileInfo>

using app::Wording;

namespace ui {

ResultView::ResultView(Services &services, Commands &commands)
    : m_services(services)
    , m_title((new Label)->strong()->wrapped())
    , m_facts((new Label({}, Tone::Muted))->wrapped())
    , m_warning((new Label)->wrapped())
    , m_note(makeButton(tr("Note this…"), this,
                        [this, &commands] { commands.cases.addNote(m_row.caseName, {m_row.id}); }))
    , m_json(new JsonView)
{
    m_note->setToolTip(tr("Write a finding that cites this result."));
    m_note->setAutoDefault(false);
    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_title);
    words->addWidget(m_facts);
    auto *top = new QHBoxLayout;
    top->addLayout(words, 1);
    top->addWidget(m_note, 0, Qt::AlignTop);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_warning);
    layout->addWidget(m_json, 1);
}

void ResultView::open(qint64 id, const QString &wanted)
{
    m_reading = std::make_unique<QObject>();
    m_json->clear();
    m_note->setEnabled(false);
    const auto read = [id](const app::JournalReader &journal) {
        return std::pair(journal.rows({id}).value_or(QList<app::JournalEntry>()).value(0),
                         journal.result(id));
    };
    m_services.operations.journal.withReader(m_reading.get(), read)
        .then([this,
               wanted](const std::pair<app::JournalEntry, bridge::Result<app::RowResult>> &found) {
            const auto &[row, result] = found;
            m_row = row;
            showFacts();
            if (result)
                m_json->setJson([whole = *result] { return whole.withoutRepeats(); }, wanted);
            else
                m_warning->setMessage(Wording::escaped(app::translated(result.error())), Tone::Bad);
        });
}

void ResultView::showFacts()
{
    const bool isDone = !m_row.isCall() || m_row.outcome == nameOf(bridge::CallOutcome::Done);
    m_title->setText(app::JournalText::title(m_row, 120));
    m_facts->setText(app::SessionText::dotted(
        {tr("Result %1").arg(m_row.id), Wording::shortened(QFileInfo(m_row.target).fileName(), 40),
         Wording::moment(m_row.time), Wording::shortened(m_row.client, 30),
         isDone ? QString() : app::JournalText::outcome(m_row)}));
    m_warning->setMessage(m_row.isImported()
                              ? tr("It came in a package, and no REA of yours has confirmed it.")
                              : QString(),
                          Tone::Warning);
    m_note->setEnabled(m_row.id != 0);
}

} // namespace ui
