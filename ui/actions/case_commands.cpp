#include "ui/actions/case_commands.h"

#include "app/present/report_text.h"
#include "app/present/translated.h"
#include "ui/actions/commands.h"
#include "ui/actions/new_case_form.h"
#include "ui/actions/note_dialog.h"
#include "ui/actions/result_view.h"
#include "ui/actions/services.h"
#include "ui/actions/tool_call_dialog.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QMessageBox>
#include <QProgressDialog>
#include <QVBoxLayout>

using bridge::Result;

namespace ui {

CaseCommands::CaseCommands(Services &services, Commands &commands)
    : m_services(services)
    , m_commands(commands)
{
    connect(&services.operations.host, &app::HostOperations::changed, this, &CaseCommands::changed);
}

app::Cases CaseCommands::applied() const
{
    return m_services.status().settings.cases;
}

void CaseCommands::add(const QString &folder)
{
    auto *dialog = new QDialog(m_commands.dialogParent());
    dialog->setWindowTitle(tr("Add a case"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(lineUnit(*dialog) * 34);
    auto *form = new NewCaseForm(m_services.operations.cases);
    form->setFolder(folder);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *submit = buttons->addButton(tr("Add case"), QDialogButtonBox::AcceptRole);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(form, 1);
    layout->addWidget(buttons);
    submit->setDefault(true); // This works only once the button is in the dialog.
    connect(buttons, &QDialogButtonBox::accepted, form, &NewCaseForm::submit);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(form, &NewCaseForm::added, dialog,
            [this, dialog, folder](const QString &name, const QString &setAsideAs) {
                dialog->accept();
                emit m_commands.showRequested(Page::Cases, name);
                if (!setAsideAs.isEmpty())
                    emit m_commands.reported(
                        tr("A removed case had this name. Its work is now under the name %1.")
                            .arg(setAsideAs));
                else if (!folder.isEmpty())
                    emit m_commands.reported(
                        tr("A session that has called a tool joins the case when you restart it."));
            });
    dialog->open();
}

void CaseCommands::use(const QString &name)
{
    reportUnsaved(m_services.operations.cases.use(name, this));
}

void CaseCommands::saveEvidence(const QString &name, std::optional<qint64> era)
{
    const auto write = [this, name, era](const QString &file) {
        // The dialog owns the work, so nothing is written if it is cancelled.
        QProgressDialog *waiting = m_commands.showWait(tr("Saving the Evidence…"));
        m_services.operations.cases.saveEvidence(name, era, file, waiting)
            .then([this, waiting](const Result<app::rea::SavedEvidence> &saved) {
                waiting->deleteLater();
                if (saved)
                    emit m_commands.reported(app::ReportText::savedEvidence(*saved));
                else
                    showError(m_commands.dialogParent(), app::translated(saved.error()));
            });
    };
    pickPath(m_commands.dialogParent(), Pick::NewFile, tr("Save the Evidence of %1").arg(name),
             QDir::home().filePath(QStringLiteral("evidence-%1.json").arg(name)), write);
}

void CaseCommands::reset(const QString &name)
{
    confirm(
        m_commands.dialogParent(),
        tr("Reset the case %1?\n\nIts parked REA is stopped, and its next client starts with no "
           "target and no Evidence. The journal stays, and the Evidence is set aside.")
            .arg(name),
        tr("Reset"), [this, name] {
            m_services.operations.cases.reset(name, this).then([this](const Result<> &done) {
                if (!done)
                    showError(m_commands.dialogParent(), app::translated(done.error()));
                emit changed();
            });
        });
}

void CaseCommands::remove(const QString &name)
{
    auto *purge = new QCheckBox(tr("Delete its journal and saved Evidence too"));
    confirm(m_commands.dialogParent(),
            tr("Remove the case %1?\n\nIts sessions end. Its folder isn't touched.").arg(name),
            tr("Remove"),
            [this, name, purge] {
                reportUnsaved(m_services.operations.cases.remove(name, purge->isChecked(), this));
            })
        ->setCheckBox(purge);
}

void CaseCommands::copyUrl(const QString &name)
{
    m_commands.copy(m_services.status().settings.urlOfCase(name),
                    tr("The URL is on the clipboard."));
}

void CaseCommands::copyToken(const QString &name)
{
    fetchToken(name, false);
}

void CaseCommands::rotateToken(const QString &name)
{
    confirm(m_commands.dialogParent(),
            tr("Replace the token of the case %1?\n\nClients that have the old one are refused "
               "until you give them the new one.")
                .arg(name),
            tr("Rotate"), [this, name] { fetchToken(name, true); });
}

void CaseCommands::fetchToken(const QString &name, bool rotate)
{
    m_services.operations.host.caseToken(name, rotate, this)
        .then([this](const Result<app::TokenStatus> &token) {
            if (!token)
                return showError(m_commands.dialogParent(), app::translated(token.error()));
            m_commands.copy(
                token->value,
                token->problem.isEmpty()
                    ? tr("The case's token is on the clipboard.")
                    : tr("The case's token is on the clipboard. It couldn't be stored, so it "
                         "lasts only until REA Bridge quits."),
                true);
        });
}

void CaseCommands::callTool(const QString &caseName, const QString &sample)
{
    (new ToolCallDialog(m_services, applied().byName.value(caseName), sample,
                        m_commands.dialogParent()))
        ->show();
}

void CaseCommands::showResult(qint64 id)
{
    auto *window = new QDialog(m_commands.dialogParent(), Qt::Window);
    window->setWindowTitle(tr("Result %1").arg(id));
    window->setAttribute(Qt::WA_DeleteOnClose);
    resizeInLines(*window, {56, 38});
    auto *view = new ResultView(m_services, m_commands);
    (new QVBoxLayout(window))->addWidget(view);
    view->open(id);
    window->show();
}

void CaseCommands::addNote(const QString &caseName, const QList<qint64> &cites)
{
    editNote({.caseName = caseName, .cites = cites});
}

void CaseCommands::editNote(const app::Note &note)
{
    // The result that the note is about stays within reach, so the dialog isn't modal.
    auto *dialog = new NoteDialog(m_services, note, m_commands.dialogParent());
    connect(dialog, &NoteDialog::stored, this, [this](const app::Note &stored) {
        emit m_commands.reported(tr("The finding is saved."));
        emit noteStored(stored);
        emit changed();
    });
    dialog->show();
}

void CaseCommands::removeNote(const app::Note &note)
{
    confirm(m_commands.dialogParent(), tr("Remove this finding?\n\nThe journal keeps its text."),
            tr("Remove"), [this, id = note.id] {
                m_services.operations.results.removeNote(id, this).then(
                    [this](const Result<app::Note> &removed) {
                        if (!removed)
                            showError(m_commands.dialogParent(), app::translated(removed.error()));
                        emit changed();
                    });
            });
}

void CaseCommands::reportUnsaved(app::Task<app::Saved> task)
{
    task.then([this](const Result<app::Saved> &saved) {
        if (const std::optional<bridge::Error> error = saved ? saved->notApplied : saved.error())
            showError(m_commands.dialogParent(), app::translated(*error));
        emit changed();
    });
}

} // namespace ui
