#include "ui/pages/case_settings_panel.h"

#include "app/present/guard_text.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/widgets/duration_field.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace ui {

CaseSettingsPanel::CaseSettingsPanel(Services &services, Commands &commands)
    : m_services(services)
    , m_cases(services.operations.cases)
    , m_form(new QFormLayout)
    , m_folder(new QLineEdit)
    , m_parkTime(new DurationField(tr("Park for")))
    , m_rescueTime(new DurationField(tr("Rescue time")))
    , m_checkpoints(new QCheckBox(tr("Keep Ghidra's analysis in checkpoints")))
    , m_journal(new QCheckBox(tr("Record tool calls in the journal")))
    , m_results(new QCheckBox(tr("Keep their replies too")))
    , m_reuse(new QCheckBox(tr("Answer a repeated Ghidra query from its kept reply")))
    , m_agentTools(new QCheckBox(tr("Let agents search the case and add notes")))
    , m_sandbox(new QComboBox)
    , m_sandboxRead(new QLineEdit)
    , m_memoryLimit(new QLineEdit)
    , m_url((new Label)->wrapped())
    , m_revert(makeButton(tr("&Revert"), this, [this] { revert(); }))
    , m_apply(makeButton(tr("&Apply"), this, [this] { apply(); }))
    , m_outcome((new Label)->wrapped())
{
    m_form->setContentsMargins(12, 12, 12, 12);
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    m_folder->setAccessibleName(tr("Folder"));
    QPushButton *browse = makeButton(tr("Browse…"), this, [this] {
        pickPath(this, Pick::Folder, tr("The case's folder"), m_folder->text(),
                 [this](const QString &folder) { m_folder->setText(folder); });
    });
    m_form->addRow(tr("Folder"), makeRow({m_folder, browse}, 0));
    addGuardRows();
    addKeepingRows();
    addHttpRows(commands);

    QLayout *bar = makeRow({m_outcome, m_revert, m_apply}, 0);
    bar->setContentsMargins(12, 4, 12, 8);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrollingColumn(m_form), 1);
    layout->addLayout(bar);
    for (const DurationField *field : {m_parkTime, m_rescueTime})
        connect(field, &DurationField::changed, this, &CaseSettingsPanel::updateButtons);
    for (const QLineEdit *field : {m_folder, m_sandboxRead, m_memoryLimit})
        connect(field, &QLineEdit::textChanged, this, &CaseSettingsPanel::updateButtons);
    connect(m_sandbox, &QComboBox::currentIndexChanged, this, &CaseSettingsPanel::updateButtons);
    for (const QCheckBox *choice : switches())
        connect(choice, &QCheckBox::toggled, this, &CaseSettingsPanel::updateButtons);
}

void CaseSettingsPanel::addGuardRows()
{
    addHeading(tr("Sandbox and memory"));
    m_sandbox->setAccessibleName(tr("Sandbox"));
    m_sandbox->addItem(tr("As in Settings"), QString());
    const QStringList modes = bridge::sandboxModeNames();
    for (qsizetype mode = 0; mode < modes.size(); ++mode)
        m_sandbox->addItem(app::GuardText::sandbox(bridge::SandboxMode(mode)), modes[mode]);
    m_form->addRow(m_sandbox->accessibleName(), makeRow({m_sandbox}, 1));
    m_sandboxRead->setAccessibleName(tr("The sandbox may also read"));
    m_form->addRow(m_sandboxRead->accessibleName(), m_sandboxRead);
    explain(tr("A sandbox shows REA the system and this folder, and nothing else of your home. "
               "List more folders like this: %1")
                .arg(uR"(["~/tools"])"_s));
    m_memoryLimit->setAccessibleName(tr("Memory limit (MiB)"));
    m_form->addRow(m_memoryLimit->accessibleName(), m_memoryLimit);
    for (QLineEdit *field : {m_sandboxRead, m_memoryLimit})
        field->setPlaceholderText(tr("As in Settings"));
    m_memoryLimit->setMaximumWidth(lineUnit(*this) * 12);
    explain(tr("A session that uses more is saved and ended. With 0 there is no limit."));
}

void CaseSettingsPanel::addKeepingRows()
{
    addHeading(tr("Keeping the work"));
    m_form->addRow(m_parkTime->number()->accessibleName(), m_parkTime);
    explain(tr("REA lives on for this long after its client has left. With 0 it stops at once."));
    m_form->addRow(m_rescueTime->number()->accessibleName(), m_rescueTime);
    explain(tr("A call goes on if its client gives up. The reply of one that took less than this "
               "waits only this long for a retry. With 0, the call is cancelled."));
    m_form->addRow(m_checkpoints);
    m_checkpointsNote = explain(
        tr("This needs REA 6.9 or later. While it is on, REA can't import raw or DOS files."));
    m_form->addRow(m_journal);
    explain(tr("The journal keeps each call's arguments, with credentials redacted."));
    m_form->addRow(m_results);
    explain(tr("A reply is kept as REA gave it, with any credentials that it holds."));
    m_form->addRow(m_reuse);
    m_form->addRow(m_agentTools);
}

QMap<QString, QCheckBox *> CaseSettingsPanel::switches() const
{
    return {{app::checkpointsKey, m_checkpoints},
            {app::journalKey, m_journal},
            {app::resultsKey, m_results},
            {app::reuseKey, m_reuse},
            {app::agentToolsKey, m_agentTools}};
}

void CaseSettingsPanel::addHttpRows(Commands &commands)
{
    const auto button = [this, &commands](const QString &text,
                                          void (CaseCommands::*action)(const QString &)) {
        return makeButton(text, this,
                          [this, &commands, action] { (commands.cases.*action)(m_stored.name); });
    };
    addHeading(tr("HTTP clients"));
    m_form->addRow(m_url);
    m_form->addRow(makeRow({button(tr("Copy case URL"), &CaseCommands::copyUrl)}, 1));
    m_form->addRow(tr("Token"),
                   makeRow({button(tr("Copy the case's token"), &CaseCommands::copyToken),
                            button(tr("Rotate…"), &CaseCommands::rotateToken)},
                           2));
    explain(tr("This token opens only this case's URL. Give it to an agent in a virtual machine."));
}

void CaseSettingsPanel::addHeading(const QString &text)
{
    Label *heading = (new Label(text))->strong();
    heading->setContentsMargins(0, 10, 0, 0);
    m_form->addRow(heading);
}

Label *CaseSettingsPanel::explain(const QString &text)
{
    Label *note = (new Label(text, Tone::Muted))->wrapped();
    m_form->addRow(note);
    return note;
}

void CaseSettingsPanel::editSandbox()
{
    m_sandbox->setFocus(Qt::ShortcutFocusReason);
    scrollTo(m_sandbox);
}

void CaseSettingsPanel::setStored(const app::CaseSettings &settings)
{
    const bool isEdited = !changes().isEmpty();
    const QString before = std::exchange(m_stored, settings).name;
    const bool isAnother = before != settings.name;
    if (isAnother && isEdited && !before.isEmpty())
        m_editsByCase.insert(before, changes());
    if (isAnother || !isEdited)
        revert();
    if (isAnother) {
        m_outcome->clear();
        restoreEdits(m_editsByCase.take(settings.name));
    }
    m_url->setText(m_services.status().settings.urlOfCase(settings.name));
    const bool offersCheckpoints =
        settings.hasCheckpoints || !app::rea::lacksCheckpoints(m_services.reaVersion());
    m_form->setRowVisible(m_checkpoints, offersCheckpoints);
    m_form->setRowVisible(m_checkpointsNote, offersCheckpoints);
}

QMap<QString, QString> CaseSettingsPanel::texts() const
{
    QMap<QString, QString> all{{app::caseFolderKey, m_folder->text()},
                               {app::parkSecondsKey, m_parkTime->text()},
                               {app::rescueSecondsKey, m_rescueTime->text()},
                               {app::sandboxKey, m_sandbox->currentData().toString()},
                               {app::sandboxReadKey, m_sandboxRead->text().trimmed()},
                               {app::memoryLimitKey, m_memoryLimit->text().trimmed()}};
    const QMap<QString, QCheckBox *> choices = switches();
    for (const auto &[key, choice] : choices.asKeyValueRange())
        all.insert(key, choice->isChecked() ? u"true"_s : u"false"_s);
    return all;
}

app::SettingChanges CaseSettingsPanel::changes() const
{
    app::SettingChanges edits;
    const QMap<QString, QString> now = texts();
    for (const auto &[key, text] : now.asKeyValueRange()) {
        const bool isInherited = text.isEmpty() && app::findCaseKey(key).value()->inheritsGlobal();
        if (text != m_storedTexts.value(key))
            edits.insert(key, isInherited ? std::nullopt : std::optional(text));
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
    m_parkTime->setText(QString::number(m_stored.parkTime.count()));
    m_rescueTime->setText(QString::number(m_stored.rescueAfter.count()));
    m_checkpoints->setChecked(m_stored.hasCheckpoints);
    m_journal->setChecked(m_stored.keepsJournal);
    m_results->setChecked(m_stored.wantsResults);
    m_reuse->setChecked(m_stored.wantsReuse);
    m_agentTools->setChecked(m_stored.hasAgentTools);
    const QMap<QString, QString> &own = m_stored.ownGuardTexts;
    m_sandbox->setCurrentIndex(
        own.contains(app::sandboxKey) ? 1 + static_cast<int>(m_stored.guard.sandbox) : 0);
    fill(m_sandboxRead, own.value(app::sandboxReadKey));
    fill(m_memoryLimit, own.value(app::memoryLimitKey));
    m_storedTexts = texts();
    updateButtons();
}

void CaseSettingsPanel::restoreEdits(const app::SettingChanges &edits)
{
    const QMap<QString, QLineEdit *> lines{{app::caseFolderKey, m_folder},
                                           {app::sandboxReadKey, m_sandboxRead},
                                           {app::memoryLimitKey, m_memoryLimit}};
    for (const auto &[key, edit] : edits.asKeyValueRange()) {
        const QString text = edit.value_or(QString());
        if (QLineEdit *line = lines.value(key))
            line->setText(text);
        else if (key == app::parkSecondsKey || key == app::rescueSecondsKey)
            (key == app::parkSecondsKey ? m_parkTime : m_rescueTime)->setText(text);
        else if (key == app::sandboxKey)
            m_sandbox->setCurrentIndex(std::max(0, m_sandbox->findData(text)));
        else
            switches().value(key)->setChecked(text == u"true");
    }
}

void CaseSettingsPanel::updateButtons()
{
    const bool isEdited = !changes().isEmpty();
    m_revert->setEnabled(isEdited);
    m_apply->setEnabled(isEdited);
    m_results->setEnabled(m_journal->isChecked());
    m_reuse->setEnabled(m_journal->isChecked() && m_results->isChecked());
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
