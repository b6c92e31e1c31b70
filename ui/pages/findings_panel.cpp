#include "ui/pages/findings_panel.h"

#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/commands.h"
#include "ui/actions/note_view.h"
#include "ui/actions/services.h"
#include "ui/widgets/card_list.h"
#include "ui/widgets/widgets.h"

#include <QLayout>

using namespace Qt::StringLiterals;

namespace ui {

FindingsPanel::FindingsPanel(Services &services, Commands &commands)
    : m_services(services)
    , m_list(new CardList(tr("Findings"), m_model))
    , m_view(new NoteView(services, commands))
    , m_problem((new Label)->wrapped())
{
    const auto makeAddButton = [this, &commands](Emphasis emphasis) {
        return makeButton(
            tr("Add a finding…"), this, [this, &commands] { commands.cases.addNote(m_caseName); },
            emphasis);
    };
    m_view->layout()->setContentsMargins(10, 8, 8, 8);
    auto *advice =
        new Label(tr("A finding is what you or an agent have concluded, with the results that show "
                     "it. Findings make up the report, and the next chat is given them."),
                  Tone::Muted);
    addWidget(makeEmptyPage(tr("No findings yet"), advice, {makeAddButton(Emphasis::Primary)}));
    addWidget(makeListAndPane(
        u"findingList"_s, makeListColumn(m_list, {makeAddButton(Emphasis::Usual)}), 15, m_view));
    m_problem->setAlignment(Qt::AlignCenter);
    addWidget(m_problem);

    connect(m_list, &CardList::selectedKeyChanged, this, &FindingsPanel::showSelected);
    connect(&commands.cases, &CaseCommands::noteStored, this,
            [this](const app::Note &note) { m_noteToSelect = note.id; });
}

void FindingsPanel::setCase(const QString &name)
{
    if (std::exchange(m_caseName, name) != name)
        showNotes({});
    m_refresher.request();
}

QFuture<void> FindingsPanel::read()
{
    return m_services.operations.results.notes(m_caseName, this)
        .then([this, name = m_caseName](const bridge::Result<QList<app::Note>> &notes) {
            if (name == m_caseName)
                showNotes(notes);
        });
}

void FindingsPanel::showNotes(const bridge::Result<QList<app::Note>> &notes)
{
    m_notes = notes.value_or(QList<app::Note>());
    m_model.update(m_notes);
    if (!notes) {
        m_problem->setMessage(app::Wording::escaped(app::translated(notes.error())), Tone::Bad);
        return setCurrentWidget(m_problem);
    }
    setCurrentIndex(m_notes.isEmpty() ? 0 : 1);
    m_list->select(QString::number(m_noteToSelect));
    if (m_list->selectedKey().toLongLong() == m_noteToSelect)
        m_noteToSelect = 0;
    m_list->selectFirstIfNone();
    showSelected();
}

void FindingsPanel::showSelected()
{
    for (const app::Note &note : std::as_const(m_notes)) {
        if (note.id == m_list->selectedKey().toLongLong())
            m_view->setNote(note);
    }
}

} // namespace ui
