#include "ui/widgets/variable_editor.h"

#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>

using namespace Qt::StringLiterals;
using app::translated;
using app::rea::Variable;

namespace ui {

VariableEditor::VariableEditor(Variable variable)
    : m_variable(std::move(variable))
    , m_note((new Label)->wrapped())
{
    auto *row = new QHBoxLayout;
    QWidget *field = makeField(row);
    field->setAccessibleName(m_variable.label.isEmpty() ? m_variable.name
                                                        : translated(m_variable.label));
    field->setToolTip(plainToolTip(m_variable.name));
    setFocusProxy(field);
    if (m_variable.label.isEmpty() && !m_roots)
        row->addWidget(makeButton(tr("Unset"), this, [this] { setText({}); }));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(row);
    layout->addWidget(m_note);
    connect(this, &VariableEditor::edited, this, &VariableEditor::updateNote);
    revert();
}

void VariableEditor::setStored(const std::optional<QString> &stored, const QString &inherited)
{
    const bool isCorrectingBadValue = m_stored == m_initialText && !m_variable.check(m_initialText);
    const bool keepsEdit =
        isEdited() && valueToSave() != stored && (!isCorrectingBadValue || stored == m_stored);
    m_stored = stored;
    m_inherited = inherited;
    if (keepsEdit)
        updateNote();
    else
        revert();
}

void VariableEditor::setReaVersion(const QString &version)
{
    if (std::exchange(m_reaVersion, version) != version)
        updateNote();
}

void VariableEditor::revert()
{
    m_isProposed = false;
    setText(m_stored.value_or(m_inherited));
    // Only a line edit can show every invalid value. In any other field, what is shown in place of
    // an invalid value counts as an edit, so that applying it corrects the value.
    m_initialText = !m_line && m_stored && !m_variable.check(*m_stored) ? *m_stored : text();
    emit edited();
}

void VariableEditor::propose(const QString &value)
{
    m_isProposed = true;
    setText(value);
}

bool VariableEditor::isTicked() const
{
    return m_check && m_check->isChecked();
}

bool VariableEditor::isRefused() const
{
    const std::optional<QString> value = valueToSave();
    return value && !m_variable.check(*value);
}

std::optional<QString> VariableEditor::valueToSave() const
{
    const bool isList =
        m_variable.kind == Variable::Kind::Roots || m_variable.kind == Variable::Kind::List;
    const QString byDefault = isList ? u"[]"_s : m_variable.fallback;
    const QString value = text();
    return value.isEmpty() || value == (m_inherited.isEmpty() ? byDefault : m_inherited)
               ? std::nullopt
               : std::optional(value);
}

QWidget *VariableEditor::makeField(QHBoxLayout *row)
{
    const Variable::Kind kind = m_variable.kind;
    if (kind == Variable::Kind::Roots)
        return makeRootList(row);
    if (kind == Variable::Kind::Switch && !m_variable.label.isEmpty()) {
        row->addWidget(m_check = new QCheckBox(translated(m_variable.label)), 1);
        connect(m_check, &QCheckBox::toggled, this, &VariableEditor::edited);
        return m_check;
    }
    if (!m_variable.choices().isEmpty()) {
        m_choice = new QComboBox;
        m_choice->addItems(m_variable.choices());
        m_choice->setEditable(kind == Variable::Kind::Provider);
        if (QLineEdit *typed = m_choice->lineEdit())
            typed->setAccessibleName(translated(m_variable.label));
        m_choice->setMinimumContentsLength(16);
        connect(m_choice, &QComboBox::currentTextChanged, this, &VariableEditor::edited);
        row->addWidget(m_choice);
        row->addStretch();
        return m_choice;
    }
    row->addWidget(m_line = new QLineEdit, 1);
    m_line->setMaxLength(std::numeric_limits<int>::max());
    connect(m_line, &QLineEdit::textChanged, this, &VariableEditor::edited);
    if (kind == Variable::Kind::List)
        m_line->setPlaceholderText(uR"(["…", "…"])"_s);
    if (kind == Variable::Kind::Families)
        m_line->setPlaceholderText(tr("All, or such as %1").arg(u"direct,enhanced,session"_s));
    if (kind == Variable::Kind::Folder || kind == Variable::Kind::File) {
        const Pick what = kind == Variable::Kind::Folder ? Pick::Folder : Pick::File;
        row->addWidget(makeButton(tr("Browse…"), this, [this, what] {
            pickPath(this, what, m_line->accessibleName(), text(),
                     [this](const QString &path) { setText(path); });
        }));
    }
    return m_line;
}

QWidget *VariableEditor::makeRootList(QHBoxLayout *row)
{
    m_roots = new QListWidget;
    m_roots->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_roots->setMinimumWidth(lineUnit(*this) * 10);
    m_roots->setTextElideMode(Qt::ElideMiddle);
    QPushButton *add = makeButton(tr("Add folder…"), this, [this] {
        pickPath(this, Pick::Folder, m_roots->accessibleName(), {}, [this](const QString &folder) {
            QStringList roots = app::rea::parseList(text()) << folder;
            roots.removeDuplicates();
            setText(app::rea::serializeList(roots));
        });
    });
    QPushButton *remove = makeButton(tr("Remove"), this, [this] {
        qDeleteAll(m_roots->selectedItems());
        setText(text());
    });
    remove->setEnabled(false);
    connect(m_roots, &QListWidget::itemSelectionChanged, remove,
            [this, remove] { remove->setEnabled(!m_roots->selectedItems().isEmpty()); });
    row->addWidget(m_roots, 1);
    row->addWidget(add, 0, Qt::AlignTop);
    row->addWidget(remove, 0, Qt::AlignTop);
    return m_roots;
}

QString VariableEditor::text() const
{
    if (m_check)
        return m_check->isChecked() ? u"true"_s : u"false"_s;
    if (!m_roots)
        return m_choice ? m_choice->currentText() : m_line->text();
    QStringList roots;
    for (int row = 0; row < m_roots->count(); ++row)
        roots.append(m_roots->item(row)->data(Qt::UserRole).toString());
    return app::rea::serializeList(roots);
}

void VariableEditor::setText(const QString &text)
{
    const QString value = text.isEmpty() ? m_variable.fallback : text;
    if (m_check)
        m_check->setChecked(value == u"true");
    if (m_line)
        m_line->setText(value);
    if (m_choice) {
        m_choice->setCurrentIndex(m_choice->findText(value));
        m_choice->setEditText(value);
    }
    if (m_roots) {
        m_roots->clear();
        for (const QString &root : app::rea::parseList(value))
            (new QListWidgetItem(app::Wording::escaped(root), m_roots))
                ->setData(Qt::UserRole, root);
        const int line = std::max(m_roots->sizeHintForRow(0), fontMetrics().height());
        m_roots->setFixedHeight(std::clamp(m_roots->count(), 1, 5) * line + 10);
    }
    emit edited();
}

void VariableEditor::updateNote()
{
    const std::optional<QString> value = isEdited() ? valueToSave() : m_stored;
    const bool isSecret = m_variable.looksSecret(text());
    if (m_line)
        m_line->setEchoMode(isSecret ? QLineEdit::Password : QLineEdit::Normal);

    if (const bridge::Result<> valid = value ? m_variable.check(*value) : bridge::Result<>();
        !valid)
        m_note->setMessage(isSecret ? tr("REA won't accept this value.")
                                    : app::Wording::escaped(translated(valid.error())),
                           Tone::Bad);
    else if (const bridge::Text warning =
                 value ? m_variable.warning(*value, m_reaVersion) : bridge::Text();
             !warning.isEmpty())
        m_note->setMessage(app::Wording::escaped(translated(warning)), Tone::Warning);
    else if (m_isProposed && isEdited())
        m_note->setMessage(tr("Proposed, and not yet applied."), Tone::Warning);
    else
        m_note->setMessage(!value && !m_inherited.isEmpty() ? tr("Inherited, and not set here.")
                                                            : QString(),
                           Tone::Muted);
    focusProxy()->setAccessibleDescription(m_note->text());
}

} // namespace ui
