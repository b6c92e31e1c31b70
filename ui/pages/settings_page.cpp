#include "ui/pages/settings_page.h"

#include "ui/actions/autostart_box.h"
#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/pages/guard_panel.h"
#include "ui/pages/policy_panel.h"
#include "ui/pages/settings_form.h"
#include "ui/pages/token_field.h"
#include "ui/pages/variables_panel.h"
#include "ui/widgets/card_list.h"
#include "ui/widgets/widgets.h"

#include <QFormLayout>
#include <QGroupBox>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace ui {

SettingsPage::SettingsPage(Services &services, Commands &commands)
    : m_services(services)
    , m_commands(commands)
    , m_list(new CardList(tr("Sections"), m_model))
    , m_stack(new QStackedWidget)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeListAndPane(u"settingsList"_s, m_list, 13, m_stack));
    connect(m_list, &CardList::selectedKeyChanged, this, [this] {
        m_stack->setCurrentWidget(widgetOf(Section(m_list->selectedKey().toInt())));
    });
    connect(&services.health, &app::Health::changed, this, &SettingsPage::listSections);
    listSections();
}

void SettingsPage::edit(const QString &key)
{
    for (const Section section :
         {Section::General, Section::Sessions, Section::Guard, Section::Rea, Section::Http}) {
        auto *form = qobject_cast<SettingsForm *>(widgetOf(section));
        if (QWidget *field = form->fieldOf(key)) {
            open(section);
            field->setFocus(Qt::ShortcutFocusReason);
            return scrollTo(field);
        }
    }
}

VariablesPanel &SettingsPage::showVariables()
{
    open(Section::Variables);
    return *qobject_cast<VariablesPanel *>(widgetOf(Section::Variables));
}

void SettingsPage::showEvent(QShowEvent * /*event*/)
{
    listSections();
    m_list->selectFirstIfNone();
}

void SettingsPage::listSections()
{
    QList<CardModel::Card> cards;
    const auto add = [this, &cards](Section section, const QString &title,
                                    const QString &contents) {
        cards.append({QString::number(static_cast<int>(section)),
                      {},
                      {{{{title}, {}},
                        {m_isEdited.value(section)
                             ? CardModel::Cell{tr("Changes not applied"), Tone::Warning}
                             : CardModel::Cell{contents, Tone::Muted},
                         {}}}}});
    };
    add(Section::General, tr("General"), tr("Colours, login, log"));
    add(Section::Sessions, tr("Sessions"), tr("How many, and how long"));
    add(Section::Guard, tr("Guard"), tr("Rules and sandbox"));
    add(Section::Rea, tr("REA and tools"), tr("Program and downloads"));
    add(Section::Variables, tr("Variables"), tr("REA's environment"));
    if (m_services.mayHavePolicy())
        add(Section::Policy, tr("REA's permissions"), tr("Ceilings and grants"));
    add(Section::Http, tr("HTTP clients"), tr("URL and token"));
    m_model.setCards(cards);
}

void SettingsPage::open(Section section)
{
    m_list->select(QString::number(static_cast<int>(section)));
}

QWidget *SettingsPage::widgetOf(Section section)
{
    if (!m_sections.contains(section))
        m_stack->addWidget(m_sections[section] = makeSection(section));
    return m_sections.value(section);
}

QWidget *SettingsPage::makeSection(Section section)
{
    const auto markEdits = [this, section](bool isEdited) {
        m_isEdited.insert(section, isEdited);
        listSections();
    };
    if (section == Section::Variables) {
        auto *variables = new VariablesPanel(m_services);
        connect(variables, &VariablesPanel::editedChanged, this, markEdits);
        return variables;
    }
    if (section == Section::Policy)
        return new PolicyPanel(m_services, m_commands);
    auto *form = new SettingsForm(m_services);
    connect(form, &SettingsForm::editedChanged, this, markEdits);
    if (section == Section::General)
        fillGeneral(*form);
    else if (section == Section::Guard)
        fillGuard(*form);
    else if (section == Section::Rea)
        fillRea(*form);
    else if (section == Section::Http)
        fillHttp(*form);
    else
        form->addGroup(tr("Sessions"),
                       {u"max_sessions"_s, u"idle_timeout_seconds"_s, u"start_timeout_seconds"_s,
                        u"stop_grace_seconds"_s, u"warm_spare"_s});
    return form;
}

void SettingsPage::fillGeneral(SettingsForm &form) const
{
    form.addGroup(tr("Desktop"), {u"theme"_s, u"notifications"_s})
        ->addRow(new Label, new AutostartBox(m_services.autostart));
    form.addGroup(tr("Cases"), {app::casesFolderKey});
    form.addGroup(tr("Log and journal"), {u"log_level"_s, u"journal_days"_s});
}

void SettingsPage::fillGuard(SettingsForm &form) const
{
    auto *rules = new QGroupBox(tr("Rules (a case may have its own)"));
    (new QVBoxLayout(rules))->addWidget(new GuardPanel(m_services));
    rules->layout()->setContentsMargins({});
    form.addWidget(rules);
    form.addGroup(tr("Sandbox and memory (a case may have its own)"),
                  {app::guardKeys.begin(), app::guardKeys.end()})
        ->insertRow(
            2, new Label,
            (new Label(tr("List the folders like this: %1").arg(uR"(["~/tools"])"_s), Tone::Muted))
                ->wrapped());
}

void SettingsPage::fillRea(SettingsForm &form)
{
    QPushButton *install = makeButton(tr("Install or update REA, Node.js and Ghidra…"), this,
                                      [this] { emit m_commands.setupRequested(); });
    form.addGroup(tr("REA (for new sessions)"), {u"rea_command"_s, u"rea_args"_s, u"workdir"_s});
    form.addGroup(tr("Downloads"), {u"node_mirror"_s, u"jdk_mirror"_s, u"ghidra_mirror"_s})
        ->insertRow(0, new Label, makeRow({install}, 1));
}

void SettingsPage::fillHttp(SettingsForm &form)
{
    form.addWidget(
        (new Label(
             tr("Only clients that connect by HTTP need these. Most clients use the connector, "
                "which needs neither a URL nor a token."),
             Tone::Muted))
            ->wrapped());
    Label *url = (new Label)->wrapped();
    const auto follow = [this, url] { url->setText(m_services.status().settings.url()); };
    follow();
    connect(&m_services.operations.host, &app::HostOperations::changed, url, follow);
    QFormLayout *access = form.addGroup(tr("What a client needs"), {u"token_storage"_s});
    access->insertRow(0, new Label(u"URL"_s),
                      makeRow({url, makeActionButton(m_commands.copyUrl())}, 0));
    access->insertRow(1, tr("Token"), new TokenField(m_services.operations.host, m_commands));
    form.addGroup(tr("Connection"), {u"host"_s, u"port"_s, u"path"_s, u"allowed_hosts"_s,
                                     u"allowed_origins"_s, u"max_body_bytes"_s});
}

} // namespace ui
