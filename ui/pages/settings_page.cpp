#include "ui/pages/settings_page.h"

#include "app/present/translated.h"
#include "ui/actions/services.h"
#include "ui/pages/guard_panel.h"
#include "ui/pages/token_field.h"
#include "ui/widgets/setting_editor.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QKeyEvent>

using namespace Qt::StringLiterals;
using app::translated;
using bridge::Result;

namespace ui {

SettingsPage::SettingsPage(Services &services, Commands &commands)
    : m_services(services)
    , m_settings(services.operations.settings)
    , m_autostart(new QCheckBox(tr("Start at login")))
    , m_revert(new Button(tr("&Revert")))
    , m_apply(new Button(tr("&Apply")))
    , m_outcome((new Label)->wrapped())
{
    auto *column = new QVBoxLayout;
    column->setContentsMargins(12, 12, 12, 12);
    column->setSpacing(14);
    QFormLayout *token = addGroup(column, tr("Token"), {u"token_storage"_s});
    auto *tokenField = new TokenField(services.operations.host, commands);
    token->insertRow(0, tr("Token"), tokenField);
    QFormLayout *desktop = addGroup(column, tr("Desktop"), {u"theme"_s, u"notifications"_s});
    desktop->addRow(new Label, m_autostart);
    auto *guard = new QGroupBox(tr("Guard, outside cases"));
    (new QVBoxLayout(guard))->addWidget(new GuardPanel(services));
    guard->layout()->setContentsMargins({});
    column->addWidget(guard);
    alignLabels(
        {token, desktop,
         addGroup(column, tr("Sandbox and memory (a case may have its own)"),
                  {app::guardKeys.begin(), app::guardKeys.end()}),
         addGroup(column, tr("Sessions"),
                  {u"max_sessions"_s, u"idle_timeout_seconds"_s, u"start_timeout_seconds"_s,
                   u"stop_grace_seconds"_s, u"warm_spare"_s}),
         addGroup(column, tr("Connection"),
                  {u"host"_s, u"port"_s, u"path"_s, u"allowed_hosts"_s, u"allowed_origins"_s,
                   u"max_body_bytes"_s}),
         addGroup(column, tr("REA (for new sessions)"),
                  {u"rea_command"_s, u"rea_args"_s, u"workdir"_s}),
         addGroup(column, tr("Downloads"), {u"node_mirror"_s, u"jdk_mirror"_s, u"ghidra_mirror"_s}),
         addGroup(column, tr("Log and journal"), {u"log_level"_s, u"journal_days"_s})});
    column->addStretch(1);

    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(12, 4, 12, 0);
    bar->addWidget(m_outcome, 1);
    bar->addWidget(m_revert);
    bar->addWidget(m_apply);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrollingColumn(column), 1);
    layout->addLayout(bar);

    connect(m_autostart, &QCheckBox::clicked, this, &SettingsPage::setAutostart);
    connect(m_apply, &QPushButton::clicked, this, &SettingsPage::apply);
    connect(m_revert, &QPushButton::clicked, this, [this] {
        for (SettingEditor *editor : std::as_const(m_editors))
            editor->revert();
    });
    connect(&services.operations.host, &app::HostOperations::changed, this, [this] {
        if (isVisible())
            load();
    });
}

void SettingsPage::edit(const QString &key)
{
    for (SettingEditor *editor : std::as_const(m_editors)) {
        if (editor->spec().key != key)
            continue;
        editor->setFocus(Qt::ShortcutFocusReason);
        scrollTo(editor);
    }
}

void SettingsPage::showEvent(QShowEvent * /*event*/)
{
    load();
}

void SettingsPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_apply->click();
    else
        QWidget::keyPressEvent(event);
}

QFormLayout *SettingsPage::addGroup(QVBoxLayout *column, const QString &title,
                                    const QStringList &keys)
{
    auto *box = new QGroupBox(title);
    auto *form = new QFormLayout(box);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    column->addWidget(box);
    for (const QString &key : keys) {
        auto *editor = new SettingEditor(*app::findSetting(key).value());
        if (editor->needsLabel())
            form->addRow(translated(editor->spec().summary), editor);
        else
            form->addRow(new Label, editor);
        connect(editor, &SettingEditor::edited, this, &SettingsPage::updateButtons);
        connect(editor, &SettingEditor::overrideRequested, this, [this, editor, key] {
            m_settings.ignoreOverride(key);
            m_settings.apply(editor).then([editor](const Result<> &) { editor->setFocus(); });
        });
        m_editors.append(editor);
    }
    return form;
}

void SettingsPage::alignLabels(const QList<QFormLayout *> &forms)
{
    QList<QWidget *> labels;
    int widest = 0;
    for (const QFormLayout *form : forms) {
        for (int row = 0; row < form->rowCount(); ++row) {
            labels.append(form->itemAt(row, QFormLayout::LabelRole)->widget());
            widest = std::max(widest, labels.last()->sizeHint().width());
        }
    }
    for (QWidget *label : std::as_const(labels))
        label->setFixedSize(widest + 8, m_apply->sizeHint().height());
}

void SettingsPage::load()
{
    m_autostart->setChecked(m_services.autostart.isEnabled());
    const Result<QList<app::SettingValue>> values = m_settings.values();
    const auto problem = m_services.status().problem.value_or(app::HostStatus::Problem());
    for (SettingEditor *editor : std::as_const(m_editors)) {
        editor->setEnabled(values.has_value());
        for (const app::SettingValue &value : values.value_or(QList<app::SettingValue>())) {
            if (value.spec == &editor->spec())
                editor->setStored(value);
        }
        editor->setRuntimeProblem(
            problem.setting == editor->spec().key ? translated(problem.message) : QString());
    }
    updateButtons();
    if (!values)
        m_outcome->setMessage(translated(values.error()), Tone::Bad);
}

void SettingsPage::updateButtons()
{
    bool isEdited = false;
    bool isValid = true;
    for (const SettingEditor *editor : std::as_const(m_editors)) {
        isEdited |= editor->isEdited();
        isValid &= !editor->isEdited() || editor->isValid();
    }
    m_revert->setEnabled(isEdited);
    m_apply->setEnabled(isEdited && isValid);
    if (!isValid)
        m_outcome->setMessage(tr("Correct the marked values first."), Tone::Bad);
    else if (isEdited)
        m_outcome->setMessage(tr("Changes take effect when you apply them. Sessions are kept."),
                              Tone::Normal);
    else
        m_outcome->setMessage(tr("Saved in %1").arg(m_settings.file()), Tone::Muted);
}

void SettingsPage::apply()
{
    app::SettingChanges changes;
    for (const SettingEditor *editor : std::as_const(m_editors)) {
        if (editor->isEdited())
            changes.insert(editor->spec().key, editor->valueToSave());
    }
    m_apply->setEnabled(false);
    m_settings.change(changes, this).then([this, changes](const Result<app::Saved> &saved) {
        for (SettingEditor *editor : std::as_const(m_editors)) {
            if (saved && changes.contains(editor->spec().key))
                editor->revert();
        }
        load();
        const std::optional<bridge::Error> problem = saved ? saved->notApplied : saved.error();
        m_outcome->setMessage(problem ? translated(*problem) : tr("Applied."),
                              problem ? Tone::Bad : Tone::Good);
    });
}

void SettingsPage::setAutostart(bool enabled)
{
    if (const Result<> changed = m_services.autostart.setEnabled(enabled); !changed)
        m_outcome->setMessage(translated(changed.error()), Tone::Bad);
    m_autostart->setChecked(m_services.autostart.isEnabled());
}

} // namespace ui
