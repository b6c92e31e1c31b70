#include "ui/pages/variables_panel.h"

#include "app/present/translated.h"
#include "app/present/wording.h"
#include "app/rea/observing/session_notes.h"
#include "ui/actions/services.h"
#include "ui/widgets/look.h"
#include "ui/widgets/variable_editor.h"
#include "ui/widgets/widgets.h"

#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>

using app::translated;
using app::Wording;
using app::rea::Variable;
using bridge::Result;

namespace ui {

VariablesPanel::VariablesPanel(Services &services, const QString &caseName)
    : m_services(services)
    , m_variables(services.operations.variables.ofCase(caseName))
    , m_reason((new Label)->wrapped())
    , m_newName(new QLineEdit)
    , m_revert(makeButton(tr("&Revert"), this, [this] { revert(); }))
    , m_apply(makeButton(tr("&Apply"), this, [this] { apply(); }))
    , m_outcome((new Label)->wrapped())
{
    auto *column = new QVBoxLayout;
    column->setContentsMargins(12, 12, 12, 12);
    column->setSpacing(14);
    column->addWidget(
        (new Label(caseName.isEmpty() ? tr("Every REA that the bridge starts gets these variables. "
                                           "A case's own variables win over them.")
                                      : tr("Only the REAs of this case get these variables. They "
                                           "win over those in Settings."),
                   Tone::Muted))
            ->wrapped());
    const auto addGroup = [this, column](const QString &title) {
        auto *box = new QGroupBox(title);
        auto *form = new QFormLayout(box);
        form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        column->addWidget(box);
        m_groups.append(box);
        return form;
    };
    for (const Variable::Group &group : Variable::groups()) {
        QFormLayout *form = addGroup(translated(group.title));
        if (!group.note.isEmpty())
            form->addRow((new Label(translated(group.note), Tone::Muted))->wrapped());
        for (const Variable &variable : group.variables)
            addEditor(form, variable);
    }
    m_others = addGroup(tr("Other variables"));
    m_groups.removeLast(); // `m_groups` lists the groups that may be hidden, and this one never is.
    m_newName->setPlaceholderText(tr("A variable's name"));
    m_newName->setAccessibleName(m_newName->placeholderText());
    connect(m_newName, &QLineEdit::returnPressed, this, &VariablesPanel::addNamed);
    m_others->addRow(
        makeRow({m_newName, makeButton(tr("Add variable"), this, [this] { addNamed(); })}, 0));
    column->addStretch(1);

    m_reason->setContentsMargins(12, 10, 12, 4);
    m_reason->hide();
    QLayout *bar = makeRow({m_outcome, m_revert, m_apply}, 0);
    bar->setContentsMargins(12, 4, 12, 8);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_reason);
    layout->addWidget(makeScrollingColumn(column), 1);
    m_column = column->parentWidget();
    layout->addLayout(bar);

    m_refresher.follow(&services.operations.host, &app::HostOperations::changed);
    connect(&services.health, &app::Health::changed, this, &VariablesPanel::hideWhatDoesNotApply);
}

void VariablesPanel::edit(const QString &name)
{
    VariableEditor *editor = editorFor(name);
    editor->setFocus(Qt::ShortcutFocusReason);
    scrollTo(editor);
}

void VariablesPanel::propose(const app::rea::Denial &denial, const bridge::SessionInfo &session)
{
    for (VariableEditor *editor : std::as_const(m_editors)) {
        if (editor->isProposed())
            editor->revert();
    }
    bridge::Environment draft = m_variables.withCaseDefaults();
    const bridge::Text whyNoChange = app::rea::DenialRemedy::of(denial, session, draft).whyNoChange;
    const app::rea::VariableChanges edits = changes();
    for (const auto &[name, value] : edits.asKeyValueRange())
        draft.insert(name, value.value_or(QString()));
    const app::rea::VariableChanges remedy =
        app::rea::DenialRemedy::of(denial, session, draft).changes;
    for (const auto &[name, value] : remedy.asKeyValueRange()) {
        editorFor(name)->propose(value.value_or(QString()));
        edit(name);
    }
    const QString proposal =
        m_variables.caseName().isEmpty()
            ? tr("The change marked below would allow it, for every client. Apply it "
                 "only if you asked for this.")
            : tr("The change marked below would allow it, in this case alone. Apply it only if you "
                 "asked for this.");
    const QString advice =
        !remedy.isEmpty() ? proposal
        : whyNoChange.isEmpty()
            ? tr("Your edits below would allow it already, once you apply them.")
            : tr("There is no change to propose. %1").arg(translated(whyNoChange));
    m_reason->setMessage(Wording::escaped(translated(app::rea::SessionNotes::describe(denial)))
                             + u'\n' + Wording::escaped(advice),
                         Tone::Warning);
    hideWhatDoesNotApply();
    updateButtons();
}

VariableEditor *VariablesPanel::addEditor(QFormLayout *form, const Variable &variable)
{
    auto *editor = new VariableEditor(variable);
    if (editor->needsLabel()) {
        auto *label = new Label(variable.label.isEmpty() ? Wording::escaped(variable.name.left(60))
                                                         : translated(variable.label));
        label->setMinimumSize(std::max(label->sizeHint().width(), lineUnit(*this) * 13),
                              m_apply->sizeHint().height());
        form->insertRow(form == m_others ? form->rowCount() - 1 : -1, label, editor);
    } else {
        form->addRow(editor);
    }
    connect(editor, &VariableEditor::edited, this, &VariablesPanel::updateButtons);
    m_editors.insert(variable.name, editor);
    return editor;
}

VariableEditor *VariablesPanel::editorFor(const QString &name)
{
    VariableEditor *editor = m_editors.value(name);
    return editor ? editor : addEditor(m_others, Variable::named(name));
}

void VariablesPanel::addNamed()
{
    const QString name = m_newName->text().trimmed();
    if (const Result<> valid = Variable{name}.check({}); !valid)
        return m_outcome->setMessage(translated(valid.error()), Tone::Bad);
    m_newName->clear();
    m_lastAdded = editorFor(name);
    hideWhatDoesNotApply();
    edit(name);
}

void VariablesPanel::load()
{
    const Result<QMap<QString, QString>> stored = m_variables.stored();
    m_column->setEnabled(stored.has_value());
    m_stored = stored.value_or(QMap<QString, QString>());
    for (const QString &name : m_variables.namesInUse(m_stored))
        editorFor(name);
    const bridge::Environment inherited = m_variables.inherited();
    for (const auto &[name, editor] : m_editors.asKeyValueRange()) {
        editor->setStored(m_stored.contains(name) ? std::optional(m_stored.value(name))
                                                  : std::nullopt,
                          inherited.value(name));
    }
    hideWhatDoesNotApply();
    updateButtons();
    if (!stored)
        m_outcome->setMessage(translated(stored.error()), Tone::Bad);
}

void VariablesPanel::hideWhatDoesNotApply()
{
    const QString version = m_services.reaVersion();
    for (VariableEditor *editor : std::as_const(m_editors))
        editor->setReaVersion(version);
    for (QGroupBox *group : std::as_const(m_groups)) {
        const QList<VariableEditor *> editors = group->findChildren<VariableEditor *>();
        group->setVisible(
            std::any_of(editors.begin(), editors.end(), [this](const VariableEditor *editor) {
                return editor->isReadByRea() || editor->isStored() || editor->isEdited()
                       || editor == m_lastAdded;
            }));
    }
}

void VariablesPanel::disableBelowUntickedSwitches()
{
    for (const Variable::Group &group : Variable::groups()) {
        if (!group.isLedBySwitch)
            continue;
        const bool isOn = m_editors.value(group.variables.first().name)->isTicked();
        for (const Variable &variable : group.variables.sliced(1)) {
            VariableEditor *editor = m_editors.value(variable.name);
            // A value that REA refuses stays open, or the user couldn't mend it.
            const bool isOpen = isOn || editor->isRefused();
            editor->setEnabled(isOpen);
            const auto *form = qobject_cast<QFormLayout *>(editor->parentWidget()->layout());
            if (QWidget *label = form->labelForField(editor))
                label->setEnabled(isOpen);
        }
    }
}

app::rea::VariableChanges VariablesPanel::changes() const
{
    app::rea::VariableChanges edits;
    for (const auto &[name, editor] : m_editors.asKeyValueRange()) {
        if (editor->isEdited())
            edits.insert(name, editor->valueToSave());
    }
    return edits;
}

void VariablesPanel::updateButtons()
{
    disableBelowUntickedSwitches();
    const QStringList edited = changes().keys();
    const Result<> valid = m_variables.check(changes(), m_stored);
    if (std::exchange(m_isEdited, !edited.isEmpty()) != !edited.isEmpty())
        emit editedChanged(m_isEdited);
    m_revert->setEnabled(!edited.isEmpty() || !m_reason->isHidden());
    m_apply->setEnabled(!edited.isEmpty() && valid);
    if (!valid)
        m_outcome->setMessage(Wording::escaped(translated(valid.error())), Tone::Bad);
    else if (edited.isEmpty())
        m_outcome->setMessage(tr("Changes reach new sessions only."), Tone::Muted);
    else
        m_outcome->setMessage(tr("To be changed: %1").arg(edited.join(u", ")), Tone::Normal);
}

void VariablesPanel::revert()
{
    m_reason->hide();
    for (VariableEditor *editor : std::as_const(m_editors))
        editor->revert();
}

void VariablesPanel::apply()
{
    m_apply->setEnabled(false);
    m_variables.change(changes(), this).then([this](const Result<app::Saved> &saved) {
        if (saved)
            revert();
        load();
        if (!saved)
            m_outcome->setMessage(Wording::escaped(translated(saved.error())), Tone::Bad);
        else if (saved->notApplied)
            m_outcome->setMessage(translated(*saved->notApplied), Tone::Bad);
        else
            m_outcome->setMessage(
                m_services.sessions.slotsTaken() == 0
                    ? tr("Applied.")
                    : tr("Applied. Sessions that are live need a restart, and are marked so."),
                Tone::Good);
    });
}

} // namespace ui
