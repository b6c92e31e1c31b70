#include "ui/pages/case_setup_panel.h"

#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/pages/case_settings_panel.h"
#include "ui/pages/evidence_panel.h"
#include "ui/pages/guard_panel.h"
#include "ui/pages/policy_panel.h"
#include "ui/pages/variables_panel.h"
#include "ui/widgets/card_list.h"

#include <QBoxLayout>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace ui {

CaseSetupPanel::CaseSetupPanel(Services &services, Commands &commands)
    : m_services(services)
    , m_commands(commands)
    , m_list(new CardList(tr("The case's settings"), m_model))
    , m_sections(new QStackedWidget)
    , m_guard(new GuardPanel(services))
    , m_settings(new CaseSettingsPanel(services, commands))
    , m_evidence(new EvidencePanel(commands))
{
    const auto makeHolder = [] {
        auto *holder = new QWidget;
        (new QVBoxLayout(holder))->setContentsMargins({});
        return holder;
    };
    for (QWidget *section : std::initializer_list<QWidget *>{m_guard, m_settings, makeHolder(),
                                                             makeHolder(), m_evidence})
        m_sections->addWidget(section);
    m_guard->offerSandbox([this] {
        open(Section::General);
        m_settings->editSandbox();
    });
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeListAndPane(u"caseSectionList"_s, m_list, 10, m_sections));

    listSections();
    connect(&services.health, &app::Health::changed, this, &CaseSetupPanel::listSections);
    connect(m_list, &CardList::selectedKeyChanged, this, &CaseSetupPanel::showSelectedSection);
}

void CaseSetupPanel::listSections()
{
    QList<CardModel::Card> cards;
    const auto add = [&cards](Section section, const QString &title) {
        cards.append({QString::number(static_cast<int>(section)), {}, {{{{title}, {}}}}});
    };
    add(Section::Guard, tr("Guard"));
    add(Section::General, tr("General"));
    add(Section::Variables, tr("Variables"));
    if (m_services.mayHavePolicy())
        add(Section::Policy, tr("REA's permissions"));
    add(Section::Evidence, tr("Evidence"));
    m_model.setCards(cards);
}

void CaseSetupPanel::showEvent(QShowEvent * /*event*/)
{
    m_list->selectFirstIfNone();
    showSelectedSection();
}

void CaseSetupPanel::follow(const app::CaseSettings &settings)
{
    if (m_name != settings.name) {
        putVariablesAside();
        m_name = settings.name;
        delete std::exchange(m_policy, nullptr);
        m_guard->setCase(m_name);
    }
    m_settings->setStored(settings);
    if (isVisible())
        showSelectedSection();
}

void CaseSetupPanel::setReport(const app::CaseReport &report)
{
    m_evidence->setReport(report);
}

VariablesPanel &CaseSetupPanel::showVariables()
{
    open(Section::Variables);
    return *m_variables;
}

void CaseSetupPanel::open(Section section)
{
    m_list->select(QString::number(static_cast<int>(section)));
    showSelectedSection();
}

void CaseSetupPanel::showSelectedSection()
{
    const auto section = Section(m_list->selectedKey().toInt());
    m_sections->setCurrentIndex(static_cast<int>(section));
    QWidget *made = nullptr;
    if (section == Section::Variables && !m_variables)
        made = m_variables = m_editedVariables.contains(m_name)
                                 ? m_editedVariables.take(m_name)
                                 : new VariablesPanel(m_services, m_name);
    else if (section == Section::Policy && !m_policy)
        made = m_policy = new PolicyPanel(m_services, m_commands, m_name);
    if (!made)
        return;
    m_sections->currentWidget()->layout()->addWidget(made);
    made->show();
}

void CaseSetupPanel::putVariablesAside()
{
    VariablesPanel *variables = std::exchange(m_variables, nullptr);
    if (!variables || !variables->hasEdits()
        || !m_commands.cases.applied().byName.contains(m_name)) {
        delete variables;
        return;
    }
    variables->parentWidget()->layout()->removeWidget(variables);
    variables->hide();
    m_editedVariables.insert(m_name, variables);
}

} // namespace ui
