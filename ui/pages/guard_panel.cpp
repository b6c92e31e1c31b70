#include "ui/pages/guard_panel.h"

#include "app/present/guard_text.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/services.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/widgets.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>

using app::GuardText;
using app::RuleOperations;
using bridge::Verdict;

namespace ui {

GuardPanel::GuardPanel(Services &services)
    : m_services(services)
    , m_exceptions((new Label)->wrapped())
    , m_olderSessions((new Label)->wrapped())
    , m_presets(new QButtonGroup(this))
    , m_table(new TableView(tr("Rules")))
    , m_name(new QLineEdit)
    , m_verdict(new QComboBox)
    , m_problem((new Label)->wrapped())
{
    auto *answers = new QFormLayout;
    answers->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const GuardText::Answer &answer : GuardText::answers({}, {})) {
        m_answers.append((new Label)->wrapped());
        answers->addRow((new Label(answer.question))->strong(), m_answers.last());
    }
    m_table->setModel(&m_model);
    m_table->fitColumns(m_model);
    m_table->setEmptyHint(tr("With no rules, every tool is allowed."));
    m_table->setMinimumHeight(fontMetrics().height() * 7);
    m_table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_problem->hide();

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(new Label(tr("Can an agent…"), Tone::Muted));
    layout->addLayout(answers);
    layout->addWidget(m_exceptions);
    layout->addWidget(m_olderSessions);
    layout->addSpacing(4);
    layout->addLayout(makePresets());
    layout->addWidget(m_table, 1);
    layout->addLayout(m_ruleRow = makeRuleEditor());
    layout->addWidget(m_problem);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &GuardPanel::followSelection);
    m_refresher.follow(&services.operations.host, &app::HostOperations::changed);
    connect(&services.sessions, &app::SessionMonitor::changed, this,
            &GuardPanel::warnOfOlderSessions);
}

QLayout *GuardPanel::makePresets()
{
    // These are in the order of RuleOperations::Preset.
    const QList<std::pair<QString, QString>> presets{
        {tr("Static only"),
         tr("Deny the tools that run programs or use the network, and ask about those that write "
            "files.")},
        {tr("Ask first"),
         tr("Ask about each call that runs a program, uses the network or writes files.")},
        {tr("Ask before running"), tr("Ask about each call that runs a program, and allow the "
                                      "others. A new case starts so.")},
        {tr("Unrestricted"), tr("Allow all three.")}};
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    for (const auto &[name, meaning] : presets) {
        const auto number = static_cast<int>(m_presets->buttons().size());
        auto *button = new QRadioButton(name);
        button->setToolTip(meaning);
        button->setAccessibleDescription(meaning);
        m_presets->addButton(button, number);
        grid->addWidget(button, number / 2, number % 2);
    }
    connect(m_presets, &QButtonGroup::idClicked, this, [this](int preset) {
        change(RuleOperations::rulesOf(RuleOperations::Preset(preset)));
    });
    m_ownMix = new Label(tr("Your own mix"), Tone::Muted);
    grid->addWidget(m_ownMix, 1, 2);
    grid->setColumnStretch(3, 1);
    return grid;
}

QLayout *GuardPanel::makeRuleEditor()
{
    m_name->setAccessibleName(tr("Tool or class"));
    m_name->setCompleter(
        new QCompleter(QStringList(app::toolClasses.begin(), app::toolClasses.end()), m_name));
    m_name->setPlaceholderText(tr("A tool's name, or @run, @network or @write"));
    m_verdict->setAccessibleName(tr("Rule"));
    for (const Verdict verdict : {Verdict::Allow, Verdict::Ask, Verdict::Deny})
        m_verdict->addItem(GuardText::verdict(verdict));
    m_verdict->setCurrentIndex(static_cast<int>(Verdict::Ask));
    QPushButton *set = makeButton(tr("Set rule"), this, [this] {
        change({{m_name->text().trimmed(), Verdict(m_verdict->currentIndex())}});
    });
    connect(m_name, &QLineEdit::returnPressed, set, &QPushButton::click);
    m_remove = makeButton(tr("Remove rule"), this, [this] {
        change({{m_table->selectedKey(), std::nullopt}});
    });
    m_remove->setEnabled(false);
    return makeRow({m_name, m_verdict, set, m_remove}, 0);
}

void GuardPanel::setCase(const QString &name)
{
    if (std::exchange(m_caseName, name) == name)
        return;
    m_problem->hide();
    m_table->clearSelection();
    m_refresher.request();
}

void GuardPanel::offerSandbox(std::function<void()> showSettings)
{
    m_ruleRow->addWidget(makeButton(tr("Sandbox…"), this, std::move(showSettings)));
}

/// Shows what the host enforces, which a damaged settings file doesn't change.
void GuardPanel::refresh()
{
    const app::Settings settings = m_services.status().settings;
    const app::CaseSettings inCase = settings.cases.byName.value(m_caseName);
    const app::GuardSettings guard = settings.guardOf(m_caseName);
    m_rules =
        m_caseName.isEmpty() ? settings.cases.globalRows(guard.rules) : inCase.rules.rowsInForce();
    m_model.update(m_rules);
    showAnswers(guard, inCase.folder);
    QStringList notes{GuardText::exceptions(guard.rules)};
    for (const app::RuleRow &rule : std::as_const(m_rules)) {
        if (!rule.note.isEmpty())
            notes << tr("%1: %2").arg(rule.name, app::translated(rule.note));
    }
    m_exceptions->setMessage(notes.join(u'\n').trimmed(), Tone::Warning);
    showPreset(guard.rules);
    warnOfOlderSessions();
    followSelection();
}

void GuardPanel::showAnswers(const app::GuardSettings &guard, const QString &caseFolder)
{
    const QList<GuardText::Answer> answers = GuardText::answers(guard, caseFolder);
    for (qsizetype index = 0; index < answers.size(); ++index)
        m_answers[index]->setMessage(answers[index].text, toneOf(answers[index].verdict));
}

void GuardPanel::showPreset(const bridge::Rules &rules)
{
    // The rules may fit no preset, and an exclusive group can't be left with no choice.
    m_presets->setExclusive(false);
    for (QAbstractButton *button : m_presets->buttons()) {
        const app::RuleChanges preset =
            RuleOperations::rulesOf(RuleOperations::Preset(m_presets->id(button)));
        button->setChecked(
            std::all_of(app::toolClasses.begin(), app::toolClasses.end(), [&](const QString &name) {
                return preset.value(name) == rules.value(name, Verdict::Allow);
            }));
    }
    m_presets->setExclusive(true);
    m_ownMix->setVisible(!m_presets->checkedButton());
}

void GuardPanel::warnOfOlderSessions()
{
    if (!isVisible())
        return;
    const bridge::SandboxMode wanted = m_services.status().settings.guardOf(m_caseName).sandbox;
    const QList<bridge::SessionInfo> live = m_services.sessions.live();
    const bool isAnyLooser = std::any_of(live.begin(), live.end(), [&](const auto &session) {
        const QString &itsCase = session.hasOldCase ? session.newCaseName : session.caseName;
        return itsCase == m_caseName && session.pid != 0 && session.sandbox < wanted;
    });
    m_olderSessions->setMessage(isAnyLooser
                                    ? tr("A REA that was started earlier still runs without this "
                                         "sandbox. Restart or end its session.")
                                    : QString(),
                                Tone::Bad);
}

void GuardPanel::followSelection()
{
    const auto selected = std::find_if(m_rules.cbegin(), m_rules.cend(), [this](const auto &rule) {
        return rule.name == m_table->selectedKey();
    });
    // A global rule can be overridden in a case, but not removed there.
    m_remove->setEnabled(selected != m_rules.cend() && selected->caseName == m_caseName);
    if (selected == m_rules.cend() || m_name->hasFocus())
        return;
    m_name->setText(selected->name);
    m_verdict->setCurrentIndex(static_cast<int>(selected->verdict));
}

void GuardPanel::change(const app::RuleChanges &changes)
{
    m_table->clearSelection();
    m_services.operations.rules.change(changes, m_caseName, this)
        .then([this](const bridge::Result<app::Saved> &saved) {
            const std::optional<bridge::Error> error = saved ? saved->notApplied : saved.error();
            m_problem->setMessage(
                error ? app::Wording::escaped(app::translated(*error)) : QString(), Tone::Bad);
            m_refresher.request();
        });
}

} // namespace ui
