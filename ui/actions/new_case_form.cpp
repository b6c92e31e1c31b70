#include "ui/actions/new_case_form.h"

#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

using bridge::Result;

namespace ui {

NewCaseForm::NewCaseForm(const app::CaseOperations &cases)
    : m_cases(cases)
    , m_folder(new QLineEdit)
    , m_name(new QLineEdit)
    , m_use(new QCheckBox(tr("Use it for chat programs")))
    , m_problem((new Label)->wrapped())
{
    m_folder->setAccessibleName(tr("Folder"));
    m_name->setAccessibleName(tr("Name"));
    m_use->setChecked(cases.stored().value_or(app::Cases()).byName.isEmpty());
    m_problem->hide();
    QPushButton *browse = makeButton(tr("Browse…"), this, [this] {
        pickPath(this, Pick::Folder, tr("The case's folder"), m_folder->text(),
                 [this](const QString &folder) { setFolder(folder); });
    });
    browse->setAutoDefault(false);
    connect(m_folder, &QLineEdit::textChanged, this, [this] {
        if (!m_name->isModified())
            m_name->setText(hasFolder() ? m_cases.suggestName(m_folder->text()) : QString());
    });

    auto *form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Folder"), makeRow({m_folder, browse}, 0));
    form->addRow(tr("Name"), m_name);
    form->addRow(new Label, m_use);
    form->addRow(new Label,
                 (new Label(tr("A coding agent joins the case when it works in this folder. A chat "
                               "program has no folder, so it joins the case that you choose for "
                               "it. REA may read this folder."),
                            Tone::Muted))
                     ->wrapped());
    form->addRow(m_problem);
}

void NewCaseForm::setFolder(const QString &folder)
{
    m_folder->setText(folder);
}

bool NewCaseForm::hasFolder() const
{
    return !m_folder->text().trimmed().isEmpty();
}

void NewCaseForm::submit()
{
    if (!isEnabled())
        return;
    setEnabled(false);
    const QString name = m_name->text().trimmed();
    using Added = app::CaseOperations::Added;
    const auto use = [this, name](const Added &made) {
        return m_use->isChecked() ? app::mapValue(m_cases.use(name, this),
                                                  [made](const app::Saved &) { return made; })
                                  : app::finished<Result<Added>>(made);
    };
    app::andThen(m_cases.add(name, m_folder->text(), this), use)
        .then([this, name](const Result<Added> &saved) {
            setEnabled(true);
            m_problem->setMessage(saved ? QString()
                                        : app::Wording::escaped(app::translated(saved.error())),
                                  Tone::Bad);
            if (!saved)
                return;
            m_name->setModified(false);
            m_folder->clear();
            emit added(name, saved->setAsideAs);
        });
}

} // namespace ui
