// The part of Commands that acts on cases.

#include "app/present/translated.h"
#include "ui/actions/commands.h"
#include "ui/actions/new_case_form.h"
#include "ui/actions/services.h"
#include "ui/actions/tool_call_dialog.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QVBoxLayout>

using bridge::Result;

namespace ui {

app::Cases Commands::cases() const
{
    return m_services.status().settings.cases;
}

void Commands::addCase(const QString &folder)
{
    auto *dialog = new QDialog(m_dialogParent);
    dialog->setWindowTitle(tr("Add a case"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(lineUnit(*dialog) * 34);
    auto *form = new NewCaseForm(m_services.operations.cases);
    form->setFolder(folder);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *add = buttons->addButton(tr("Add case"), QDialogButtonBox::AcceptRole);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(form, 1);
    layout->addWidget(buttons);
    add->setDefault(true); // This works only once the button is in the dialog.
    connect(buttons, &QDialogButtonBox::accepted, form, &NewCaseForm::submit);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(form, &NewCaseForm::added, dialog, [this, dialog, folder](const QString &name) {
        dialog->accept();
        emit showRequested(Page::Cases, name);
        if (!folder.isEmpty())
            emit reported(
                tr("A session that has called a tool joins the case when you restart it."));
    });
    dialog->open();
}

void Commands::useCase(const QString &name)
{
    reportUnsaved(m_services.operations.cases.use(name, this));
}

void Commands::resetCase(const QString &name)
{
    confirm(
        m_dialogParent,
        tr("Reset the case %1?\n\nIts parked REA is stopped, and its next client starts with no "
           "target and no Evidence. The journal and the saved Evidence files stay.")
            .arg(name),
        tr("Reset"), [this, name] {
            m_services.operations.cases.reset(name, this).then([this](const Result<> &done) {
                if (!done)
                    showError(m_dialogParent, app::translated(done.error()));
                emit casesChanged();
            });
        });
}

void Commands::removeCase(const QString &name)
{
    auto *purge = new QCheckBox(tr("Delete its journal and saved Evidence too"));
    confirm(m_dialogParent,
            tr("Remove the case %1?\n\nIts sessions end. Its folder isn't touched.").arg(name),
            tr("Remove"),
            [this, name, purge] {
                reportUnsaved(m_services.operations.cases.remove(name, purge->isChecked(), this));
            })
        ->setCheckBox(purge);
}

void Commands::copyCaseUrl(const QString &name)
{
    copy(m_services.status().settings.urlOfCase(name), tr("The URL is on the clipboard."));
}

void Commands::callTool(const QString &caseName)
{
    (new ToolCallDialog(m_services.operations.paths.socket, cases().byName.value(caseName),
                        m_dialogParent))
        ->show();
}

void Commands::reportUnsaved(app::Task<app::Saved> task)
{
    task.then([this](const Result<app::Saved> &saved) {
        if (const std::optional<bridge::Error> error = saved ? saved->notApplied : saved.error())
            showError(m_dialogParent, app::translated(*error));
        emit casesChanged();
    });
}

} // namespace ui
