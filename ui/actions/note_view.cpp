#include "ui/actions/note_view.h"

#include "app/present/journal_text.h"
#include "app/present/session_text.h"
#include "app/present/wording.h"
#include "ui/actions/commands.h"
#include "ui/actions/result_view.h"
#include "ui/actions/services.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QPlainTextEdit>

using app::JournalText;

namespace ui {

NoteView::NoteView(Services &services, Commands &commands)
    : m_services(services)
    , m_facts((new Label({}, Tone::Muted))->wrapped())
    , m_text(makeTextView(tr("The finding")))
    , m_citesLabel(new Label)
    , m_citations(new QComboBox)
    , m_result(new ResultView(services, commands))
{
    m_text->setFont(font());
    m_text->setMinimumHeight(fontMetrics().height() * 3);
    m_citations->setAccessibleName(tr("Cited results"));
    m_citations->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_citations, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (index >= 0)
            m_result->open(m_citations->currentData().toLongLong());
    });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeRow(
        {m_facts,
         makeButton(tr("Edit…"), this, [this, &commands] { commands.cases.editNote(m_note); }),
         makeButton(tr("Remove…"), this, [this, &commands] { commands.cases.removeNote(m_note); })},
        0));
    layout->addWidget(m_text, 1);
    layout->addLayout(makeRow({m_citesLabel, m_citations}, 1));
    layout->addWidget(m_result, 4);
}

void NoteView::setNote(const app::Note &note)
{
    const app::Note before = std::exchange(m_note, note);
    m_facts->setText(app::SessionText::dotted(
        {JournalText::author(note.author, note.isImported), app::Wording::moment(note.time),
         app::Wording::shortened(QFileInfo(note.target).fileName(), 40)}));
    if (before.text != note.text)
        m_text->setPlainText(app::visibleLines(note.text));
    if (before.id != note.id)
        listCitations();
}

void NoteView::listCitations()
{
    m_reading = std::make_unique<QObject>();
    m_citations->clear();
    m_citations->setVisible(m_note.cites.size() > 1);
    m_result->setVisible(!m_note.cites.isEmpty());
    m_citesLabel->setMessage(m_note.cites.isEmpty() ? tr("It cites no result.")
                             : m_note.cites.size() > 1
                                 ? tr("Cited results: %1").arg(m_note.cites.size())
                                 : QString(),
                             Tone::Muted);
    app::mapValue(
        m_services.operations.journal.withReader(
            m_reading.get(),
            [ids = m_note.cites](const app::JournalReader &journal) { return journal.rows(ids); }),
        [this](const QList<app::JournalEntry> &rows) {
            for (const app::JournalEntry &row : rows)
                m_citations->addItem(JournalText::title(row, 60), row.id);
        });
}

} // namespace ui
