#include "ui/actions/note_dialog.h"

#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/services.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QShortcut>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace ui {

NoteDialog::NoteDialog(Services &services, const app::Note &note, QWidget *parent)
    : QDialog(parent)
    , m_services(services)
    , m_note(note)
    , m_text(new QPlainTextEdit(note.text))
    , m_problem((new Label)->wrapped())
{
    setWindowTitle(note.id == 0 ? tr("Add a finding to %1").arg(note.caseName)
                                : tr("Edit the finding"));
    setAttribute(Qt::WA_DeleteOnClose);
    resizeInLines(*this, {38, 20});
    m_text->setAccessibleName(tr("What was found"));
    m_text->setPlaceholderText(
        tr("Say what was found, for someone who wasn't there. It goes into the report."));
    m_text->setTabChangesFocus(true);
    m_problem->hide();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Save finding"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &NoteDialog::store);
    connect(buttons, &QDialogButtonBox::rejected, this, &NoteDialog::reject);
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, this, &NoteDialog::store);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_text, 1);
    if (note.id == 0)
        layout->addLayout(makeFieldsOfNewNote());
    layout->addWidget(m_problem);
    layout->addWidget(buttons);
}

QLayout *NoteDialog::makeFieldsOfNewNote()
{
    QStringList ids;
    for (const qint64 id : m_note.cites)
        ids.append(QString::number(id));
    m_cites = new QLineEdit(ids.join(u' '));
    m_cites->setAccessibleName(tr("Results that it cites"));
    m_cites->setPlaceholderText(tr("Their numbers, such as 12 15"));
    m_sample = new QComboBox;
    m_sample->setAccessibleName(tr("Sample"));
    m_sample->addItem(tr("That of the cited results"));
    app::mapValue(m_services.operations.journal.samples({.caseName = m_note.caseName}, this),
                  [this](const QList<app::JournalDatabase::Sample> &samples) {
                      for (const app::JournalDatabase::Sample &sample : samples) {
                          if (!sample.hash.isEmpty())
                              m_sample->addItem(app::Wording::sample(sample.path, sample.hash),
                                                sample.hash);
                      }
                  });
    auto *form = new QFormLayout;
    form->addRow(m_cites->accessibleName(), m_cites);
    form->addRow(m_sample->accessibleName(), m_sample);
    return form;
}

Result<app::Notes::Draft> NoteDialog::draft() const
{
    static const QRegularExpression separator(uR"([\s,]+)"_s);
    app::Notes::Draft draft{.caseName = m_note.caseName,
                            .text = m_text->toPlainText(),
                            .hashStart = m_sample->currentData().toString()};
    for (const QString &word : m_cites->text().split(separator, Qt::SkipEmptyParts)) {
        const Result<qint64> id = app::JournalFilter::parseId(word);
        if (!id)
            return bridge::failure(id.error());
        draft.cites.append(*id);
    }
    return draft;
}

void NoteDialog::store()
{
    const app::ResultOperations &results = m_services.operations.results;
    app::Task<app::Note> storing =
        m_note.id != 0 ? results.editNote(m_note.id, m_text->toPlainText(), this)
                       : app::andThen(app::finished(draft()),
                                      [this, &results](const app::Notes::Draft &valid) {
                                          return results.addNote(valid, this);
                                      });
    setEnabled(false);
    storing.then([this](const Result<app::Note> &note) {
        setEnabled(true);
        if (!note)
            return m_problem->setMessage(app::Wording::escaped(app::translated(note.error())),
                                         Tone::Bad);
        accept();
        emit stored(*note);
    });
}

void NoteDialog::reject()
{
    if (!m_text->document()->isModified())
        return QDialog::reject();
    confirm(this, tr("Discard what you have written?"), tr("Discard"),
            [this] { QDialog::reject(); });
}

} // namespace ui
