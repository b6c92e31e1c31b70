#include "ui/widgets/setting_editor.h"

#include "app/present/guard_text.h"
#include "app/present/translated.h"
#include "ui/widgets/duration_field.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace ui {

using app::translated;
using Type = app::SettingSpec::Type;

SettingEditor::SettingEditor(const app::SettingSpec &spec)
    : m_spec(spec)
    , m_override(makeButton(tr("Override"), this, [this] { emit overrideRequested(); }))
    , m_note((new Label)->wrapped())
{
    QWidget *field = makeField();
    (m_duration ? m_duration->number() : field)->setObjectName(spec.key);
    if (!m_duration)
        field->setAccessibleName(translated(spec.summary));
    field->setToolTip(spec.variable());
    setFocusProxy(field);
    m_override->setToolTip(tr("Ignore the variable or flag until REA Bridge quits."));

    const bool isShort = spec.type == Type::Integer || spec.type == Type::Choice;
    if (isShort && !m_duration)
        field->setFixedWidth(lineUnit(*this) * (m_line ? 8 : 14));
    auto *row = new QHBoxLayout;
    row->addWidget(field, isShort ? 0 : 1);
    if (spec.type == Type::Folder || spec.type == Type::Command)
        row->addWidget(m_browse = makeButton(tr("Browse…"), this, [this] { browse(); }));
    row->addWidget(m_override);
    row->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(row);
    layout->addWidget(m_note);
    connect(this, &SettingEditor::edited, this, &SettingEditor::updateNote);
}

void SettingEditor::setStored(const app::SettingValue &value)
{
    const bool keepsTyping = isEdited() && value.text != text();
    m_stored = value;
    if (keepsTyping)
        updateNote();
    else
        revert();
}

void SettingEditor::revert()
{
    const QString word = m_stored.text.trimmed().toLower();
    // A default that applies only in part is a placeholder, so that typing it counts as an edit.
    const bool isUnset =
        m_stored.source == app::SettingValue::Source::Default && !m_spec.whileUnset.isEmpty();
    if (const QString shown = isUnset ? QString() : m_stored.text;
        m_line && m_line->text() != shown)
        m_line->setText(shown);
    if (m_duration)
        m_duration->setText(isUnset ? QString() : m_stored.text, m_spec.fallback);
    if (m_choice)
        m_choice->setCurrentIndex(m_choice->findData(word));
    if (m_check)
        m_check->setChecked(word == u"true");
    // A check box can't show an invalid value. In that case its state counts as an edit, so that
    // applying it corrects the value.
    m_initialText = m_check && !m_spec.check(word) ? word : text();
    emit edited();
}

void SettingEditor::setRuntimeProblem(const QString &problem)
{
    m_runtimeProblem = problem;
    updateNote();
}

bool SettingEditor::isEdited() const
{
    return m_stored.spec && !m_stored.isFixed() && text() != m_initialText;
}

bool SettingEditor::isValid() const
{
    if (!isEdited())
        return m_spec.check(m_stored.text).has_value();
    return text().isEmpty() || m_spec.check(text()).has_value();
}

std::optional<QString> SettingEditor::valueToSave() const
{
    const bool isDefault = text() == m_spec.fallback && m_spec.whileUnset.isEmpty();
    return text().isEmpty() || isDefault ? std::nullopt : std::optional(text());
}

QWidget *SettingEditor::makeField()
{
    if (m_spec.type == Type::Boolean) {
        m_check = new QCheckBox(translated(m_spec.summary));
        connect(m_check, &QCheckBox::toggled, this, &SettingEditor::edited);
        return m_check;
    }
    if (m_spec.type == Type::Choice) {
        m_choice = new QComboBox;
        for (const QString &choice : m_spec.choices)
            m_choice->addItem(labelOf(choice), choice);
        connect(m_choice, &QComboBox::currentIndexChanged, this, &SettingEditor::edited);
        return m_choice;
    }
    if (m_spec.key.endsWith(u"_seconds")) {
        m_duration = new DurationField(translated(m_spec.summary));
        connect(m_duration, &DurationField::changed, this, &SettingEditor::edited);
        return m_duration;
    }
    m_line = new QLineEdit;
    m_line->setPlaceholderText(m_spec.fallback);
    connect(m_line, &QLineEdit::textChanged, this, &SettingEditor::edited);
    return m_line;
}

QString SettingEditor::text() const
{
    if (m_check)
        return m_check->isChecked() ? u"true"_s : u"false"_s;
    if (m_duration)
        return m_duration->text();
    return m_choice ? m_choice->currentData().toString() : m_line->text();
}

void SettingEditor::browse()
{
    pickPath(this, m_spec.type == Type::Folder ? Pick::Folder : Pick::File,
             translated(m_spec.summary), text(),
             [this](const QString &path) { m_line->setText(path); });
}

void SettingEditor::updateNote()
{
    const bool isFixed = m_stored.isFixed();
    QStringList notes;
    if (!isValid())
        notes << (m_duration ? tr("In seconds, it must be %1.") : tr("Must be %1."))
                     .arg(translated(m_spec.valid));
    else if (!isEdited() && !m_runtimeProblem.isEmpty())
        notes << m_runtimeProblem;
    const Tone tone = notes.isEmpty() ? Tone::Muted : Tone::Bad;
    if (m_stored.source == app::SettingValue::Source::Flag)
        notes << tr("Fixed by the flag %1.").arg(m_spec.flag());
    else if (isFixed)
        notes << tr("Fixed by the environment variable %1.").arg(m_spec.variable());
    else if (text().isEmpty() && !m_spec.whileUnset.isEmpty())
        notes << translated(m_spec.whileUnset);

    m_note->setMessage(notes.join(u' '), tone);
    focusProxy()->setAccessibleDescription(m_note->text());
    focusProxy()->setEnabled(!isFixed);
    m_override->setVisible(isFixed);
    if (m_browse)
        m_browse->setVisible(!isFixed);
}

QString SettingEditor::labelOf(const QString &choice)
{
    const QMap<QString, QString> labels{
        {u"debug"_s, tr("Debug")},
        {u"info"_s, tr("Info")},
        {u"warn"_s, tr("Warnings")},
        {u"error"_s, tr("Errors")},
        {u"keychain"_s, tr("OS keychain")},
        {u"file"_s, tr("Owner-only file")},
        {u"system"_s, tr("As the system")},
        {u"light"_s, tr("Light")},
        {u"dark"_s, tr("Dark")},
        {u"off"_s, app::GuardText::sandbox(bridge::SandboxMode::Off)},
        {u"online"_s, app::GuardText::sandbox(bridge::SandboxMode::Online)},
        {u"offline"_s, app::GuardText::sandbox(bridge::SandboxMode::Offline)},
    };
    return labels.value(choice, choice);
}

} // namespace ui
