#include "ui/pages/case_settings_panel.h"

#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace ui {

CaseSettingsPanel::CaseSettingsPanel(const app::CaseOperations &cases)
    : m_cases(cases)
    , m_folder(new QLineEdit)
    , m_parkTime(new QLineEdit)
    , m_rescueTime(new QLineEdit)
    , m_checkpoints(new QCheckBox(tr("Keep Ghidra's analysis in checkpoints")))
    , m_journal(new QCheckBox(tr("Record tool calls in the journal")))
    , m_revert(makeButton(tr("&Revert"), this, [this] { revert(); }))
    , m_apply(makeButton(tr("&Apply"), this, [this] { apply(); }))
    , m_outcome((new Label)->wrapped())
{
    auto *form = new QFormLayout;
    form->setContentsMargins(12, 12, 12, 12);
    const auto explain = [form](const QString &text) {
        form->addRow(new Label, (new Label(text, Tone::Muted))->wrapped());
    };
    const auto addNumber = [this, form](const QString &label, QLineEdit *field) {
        field->setAccessibleName(label);
        field->setMaximumWidth(fontMetrics().height() * 7);
        form->addRow(label, field);
    };
    m_folder->setAccessibleName(tr("Folder"));
    QPushButton *browse = makeButton(tr("Browse…"), this, [this] {
        pickPath(this, Pick::Folder, tr("The case's folder"), m_folder->text(),
                 [this](const QString &folder) { m_folder->setText(folder); });
    });
    form->addRow(tr("Folder"), makeRow({m_folder, browse}, 0));
    addNumber(tr("Park for (seconds)"), m_parkTime);
    explain(tr("REA lives on for this long after its client has left. With 0 it stops at once."));
    addNumber(tr("Rescue after (seconds)"), m_rescueTime);
    explain(tr("A call that has run this long goes on if its client gives up. With 0 none does."));
    form->addRow(new Label, m_checkpoints);
    explain(tr("This needs REA 6.9 or later. While it is on, REA can't import raw or DOS files."));
    form->addRow(new Label, m_journal);
    explain(
        tr("The journal keeps each call's arguments, with credentials redacted, and no replies."));

    QLayout *bar = makeRow({m_outcome, m_revert, m_apply}, 0);
    bar->setContentsMargins(12, 4, 12, 8);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrollingColumn(form), 1);
    layout->addLayout(bar);
    for (const QLineEdit *field : {m_folder, m_parkTime, m_rescueTime})
        connect(field, &QLineEdit::textChanged, this, &CaseSettingsPanel::updateButtons);
    for (const QCheckBox *choice : {m_checkpoints, m_journal})
        connect(choice, &QCheckBox::toggled, this, &CaseSettingsPanel::updateButtons);
}

void CaseSettingsPanel::setStored(const app::CaseSettings &settings)
{
    const bool isAnother = std::exchange(m_stored, settings).name != settings.name;
    if (isAnother || changes().isEmpty())
        revert();
    if (isAnother)
        m_outcome->clear();
}

QMap<QString, QString> CaseSettingsPanel::texts() const
{
    const auto word = [](const QCheckBox *choice) {
        return choice->isChecked() ? u"true"_s : u"false"_s;
    };
    return {{app::caseFolderKey, m_folder->text()},
            {app::parkSecondsKey, m_parkTime->text()},
            {app::rescueSecondsKey, m_rescueTime->text()},
            {app::checkpointsKey, word(m_checkpoints)},
            {app::journalKey, word(m_journal)}};
}

app::SettingChanges CaseSettingsPanel::changes() const
{
    app::SettingChanges edits;
    const QMap<QString, QString> now = texts();
    for (const auto &[key, text] : now.asKeyValueRange()) {
        if (text != m_storedTexts.value(key))
            edits.insert(key, text);
    }
    return edits;
}

void CaseSettingsPanel::revert()
{
    const auto fill = [](QLineEdit *field, const QString &text) {
        if (field->text() != text) // Setting the same text would move the cursor.
            field->setText(text);
    };
    fill(m_folder, m_stored.folder);
    fill(m_parkTime, QString::number(m_stored.parkTime.count()));
    fill(m_rescueTime, QString::number(m_stored.rescueAfter.count()));
    m_checkpoints->setChecked(m_stored.hasCheckpoints);
    m_journal->setChecked(m_stored.keepsJournal);
    m_storedTexts = texts();
    updateButtons();
}

void CaseSettingsPanel::updateButtons()
{
    const bool isEdited = !changes().isEmpty();
    m_revert->setEnabled(isEdited);
    m_apply->setEnabled(isEdited);
}

void CaseSettingsPanel::apply()
{
    m_apply->setEnabled(false);
    m_cases.change(m_stored.name, changes(), this).then([this](const Result<app::Saved> &saved) {
        if (saved) {
            m_stored =
                m_cases.stored().value_or(app::Cases()).byName.value(m_stored.name, m_stored);
            revert();
        }
        updateButtons();
        const std::optional<bridge::Error> error = saved ? saved->notApplied : saved.error();
        m_outcome->setMessage(error ? app::Wording::escaped(app::translated(*error))
                                    : tr("Applied."),
                              error ? Tone::Bad : Tone::Good);
    });
}

} // namespace ui
