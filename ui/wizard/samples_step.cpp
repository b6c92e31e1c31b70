#include "ui/wizard/samples_step.h"

#include "app/host/case_operations.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/widgets/widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QVBoxLayout>

using app::Wording;

namespace ui {

SamplesStep::SamplesStep(const app::CaseOperations &cases)
    : Step(tr("Where are your samples?"),
           tr("In a case, analysis outlives the chat, and each tool call is recorded with its "
              "arguments and its reply. REA may read the case's folder. Leave this empty to go on "
              "without one."))
    , m_cases(cases)
    , m_folder(new QLineEdit)
    , m_holdsMany(new QRadioButton(tr("Each folder in it is a case of its own")))
    , m_isOneCase(new QRadioButton(tr("All of it is one case")))
    , m_outcome((new Label)->wrapped())
{
    m_folder->setAccessibleName(tr("Folder"));

    QPushButton *browse = makeButton(tr("Browse…"), this, [this] {
        pickPath(this, Pick::Folder, tr("Where are your samples?"), m_folder->text(),
                 [this](const QString &folder) { m_folder->setText(folder); });
    });
    browse->setAutoDefault(false);

    auto *form = new QFormLayout;
    const auto addChoice = [form](QRadioButton *choice, const QString &meaning) {
        form->addRow(new Label, choice);
        form->addRow(new Label, (new Label(meaning, Tone::Muted))->wrapped());
    };
    form->addRow(tr("Folder"), makeRow({m_folder, browse}, 0));
    addChoice(m_holdsMany,
              tr("Choose this if you keep a folder for each customer or job. It becomes a case "
                 "when a chat first works there, or opens a sample there. A sample that lies "
                 "beside those folders belongs to no case."));
    addChoice(m_isOneCase,
              tr("Agents that work in this folder join that case, and so do chat programs."));
    column()->addLayout(form);
    column()->addWidget(m_outcome);
    column()->addStretch();
}

/// The answer is saved on another thread, and the wizard goes on when that has succeeded.
bool SamplesStep::validatePage()
{
    const QString folder = m_folder->text().trimmed();
    if (folder.isEmpty() || !isEnabled())
        return folder.isEmpty();
    // Neither answer is safe for everyone: one mixes customers, and one leaves out loose samples.
    if (!m_holdsMany->isChecked() && !m_isOneCase->isChecked()) {
        m_outcome->setMessage(tr("Choose one of the two."), Tone::Bad);
        m_holdsMany->setFocus();
        return false;
    }
    setEnabled(false);
    const auto eachIsACase = [folder](const app::Saved &) {
        return tr("Each folder in %1 becomes a case when it is first used.")
            .arg(Wording::escaped(folder));
    };
    const auto allIsACase = [](const QString &name) {
        return tr("The case %1 was added.").arg(name);
    };
    app::Task<QString> saving =
        m_holdsMany->isChecked() ? app::mapValue(m_cases.makeCasesBelow(folder, this), eachIsACase)
                                 : app::mapValue(m_cases.addAndUse(folder, this), allIsACase);
    saving.then([this](const bridge::Result<QString> &saved) {
        setEnabled(true);
        if (!saved)
            return m_outcome->setMessage(Wording::escaped(app::translated(saved.error())),
                                         Tone::Bad);
        m_outcome->setMessage(*saved, Tone::Good);
        m_folder->clear();
        if (wizard()->currentPage() == this)
            wizard()->next();
    });
    return false;
}

} // namespace ui
