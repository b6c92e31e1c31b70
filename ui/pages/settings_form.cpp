#include "ui/pages/settings_form.h"

#include "app/present/session_text.h"
#include "app/present/translated.h"
#include "ui/actions/services.h"
#include "ui/widgets/setting_editor.h"
#include "ui/widgets/widgets.h"

#include <QFormLayout>
#include <QGroupBox>
#include <QKeyEvent>

using app::translated;
using bridge::Result;

namespace ui {

SettingsForm::SettingsForm(Services &services)
    : m_services(services)
    , m_settings(services.operations.settings)
    , m_column(new QVBoxLayout)
    , m_revert(new Button(tr("&Revert")))
    , m_apply(new Button(tr("&Apply")))
    , m_outcome((new Label)->wrapped())
{
    m_column->setContentsMargins(12, 12, 12, 12);
    m_column->setSpacing(14);
    m_column->addStretch(1);

    QLayout *bar = makeRow({m_outcome, m_revert, m_apply}, 0);
    bar->setContentsMargins(12, 4, 12, 8);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrollingColumn(m_column), 1);
    layout->addLayout(bar);

    connect(m_apply, &QPushButton::clicked, this, &SettingsForm::apply);
    connect(m_revert, &QPushButton::clicked, this, [this] {
        for (SettingEditor *editor : std::as_const(m_editors))
            editor->revert();
    });
    m_refresher.follow(&services.operations.host, &app::HostOperations::changed);
}

QWidget *SettingsForm::fieldOf(const QString &key) const
{
    for (SettingEditor *editor : m_editors) {
        if (editor->spec().key == key)
            return editor;
    }
    return nullptr;
}

void SettingsForm::showEvent(QShowEvent * /*event*/)
{
    alignLabels();
}

void SettingsForm::keyPressEvent(QKeyEvent *event)
{
    // Enter in one of the form's other widgets, such as the field for a rule, is that widget's.
    const bool isInSetting =
        std::any_of(m_editors.cbegin(), m_editors.cend(),
                    [this](const QWidget *editor) { return editor->isAncestorOf(focusWidget()); });
    if (isInSetting && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        m_apply->click();
    else
        QWidget::keyPressEvent(event);
}

void SettingsForm::addWidget(QWidget *widget)
{
    m_column->insertWidget(m_column->count() - 1, widget);
}

QFormLayout *SettingsForm::addGroup(const QString &title, const QStringList &keys)
{
    auto *box = new QGroupBox(title);
    auto *form = new QFormLayout(box);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addWidget(box);
    m_forms.append(form);
    for (const QString &key : keys) {
        auto *editor = new SettingEditor(*app::findSetting(key).value());
        if (editor->needsLabel())
            form->addRow(translated(editor->spec().summary), editor);
        else
            form->addRow(new Label, editor);
        connect(editor, &SettingEditor::edited, this, &SettingsForm::updateButtons);
        connect(editor, &SettingEditor::overrideRequested, this, [this, editor, key] {
            m_settings.ignoreOverride(key);
            m_settings.apply(editor).then([editor](const Result<> &) { editor->setFocus(); });
        });
        m_editors.append(editor);
    }
    return form;
}

void SettingsForm::alignLabels()
{
    QList<QWidget *> labels;
    int widest = 0;
    for (const QFormLayout *form : std::as_const(m_forms)) {
        for (int row = 0; row < form->rowCount(); ++row) {
            labels.append(form->itemAt(row, QFormLayout::LabelRole)->widget());
            widest = std::max(widest, labels.last()->sizeHint().width());
        }
    }
    for (QWidget *label : std::as_const(labels))
        label->setFixedSize(widest + 8, m_apply->sizeHint().height());
}

void SettingsForm::load()
{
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

void SettingsForm::updateButtons()
{
    bool isEdited = false;
    bool isValid = true;
    for (const SettingEditor *editor : std::as_const(m_editors)) {
        isEdited |= editor->isEdited();
        isValid &= !editor->isEdited() || editor->isValid();
    }
    if (std::exchange(m_isEdited, isEdited) != isEdited)
        emit editedChanged(isEdited);
    m_revert->setEnabled(isEdited);
    m_apply->setEnabled(isEdited && isValid);
    if (!isValid)
        m_outcome->setMessage(tr("Correct the marked values first."), Tone::Bad);
    else if (isEdited)
        m_outcome->setMessage(tr("Changes take effect when you apply them. Sessions are kept."),
                              Tone::Normal);
    else
        m_outcome->setMessage(tr("Saved in %1").arg(app::SessionText::shortPath(m_settings.file())),
                              Tone::Muted);
}

void SettingsForm::apply()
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

} // namespace ui
