#include "ui/wizard/tool_extras.h"

#include "app/install/ghidra_installer.h"
#include "app/install/npm.h"
#include "app/install/rea_installer.h"
#include "app/present/translated.h"
#include "app/rea/skill.h"
#include "app/rea/variables.h"
#include "ui/actions/services.h"
#include "ui/widgets/widgets.h"

#include <QFileInfo>
#include <QLayout>
#include <QMenu>

using namespace Qt::StringLiterals;
using app::translated;
using bridge::Result;

namespace ui {

ToolExtras::ToolExtras(Services &services)
    : m_services(services)
    , m_skill(makeButton(tr("Install REA's skill"), this, [this] { installSkill(); }))
{
    auto *menu = new QMenu(this);
    menu->addAction(tr("Check for a newer REA"), this, &ToolExtras::checkForNewerRea);
    m_putBack = menu->addAction(QString(), this, &ToolExtras::putBackRea);
    menu->addSeparator();
    menu->addAction(tr("Use a Ghidra that I have…"), this, [this] {
        pickPath(this, Pick::Folder, tr("Ghidra's folder"), {},
                 [this](const QString &folder) { useGhidra(folder); });
    });
    menu->addAction(tr("Install Ghidra from its archive…"), this, [this] {
        pickPath(this, Pick::File, tr("Ghidra's archive"), {}, [this](const QString &file) {
            emit installRequested(new app::GhidraInstaller({.file = file}, m_services.host.paths(),
                                                           m_services.host.store()));
        });
    });
    auto *more = new Button(tr("More"));
    more->setMenu(menu);
    m_skill->setToolTip(tr("It teaches your agents how to use REA's tools."));
    setLayout(makeRow({m_skill, more}, 0));
    layout()->setContentsMargins({});
    m_skill->hide();
    m_putBack->setVisible(false);
}

void ToolExtras::refresh(bool canAskRea)
{
    m_asking = std::make_unique<QObject>();
    m_skill->hide();
    bridge::offThread(
        m_asking.get(),
        [setup = m_services.setup, paths = m_services.host.paths()] {
            return std::pair(app::ReaInstaller::previousVersion(paths), setup.skillClients());
        },
        [this, canAskRea](const std::pair<QString, QStringList> &found) {
            m_putBack->setText(tr("Put back REA %1").arg(found.first));
            m_putBack->setVisible(!found.first.isEmpty());
            m_skillClients = found.second;
            if (canAskRea)
                app::rea::Skill(app::rea::Cli(*m_services.host.locator()), m_skillClients)
                    .isMissing(m_asking.get())
                    .then([this](const Result<bool> &isMissing) {
                        m_skill->setVisible(isMissing.value_or(false));
                    });
        });
}

void ToolExtras::checkForNewerRea()
{
    emit said(tr("Asking npm…"), Tone::Active);
    app::Npm::checkForNewerRea(
        *m_services.host.locator(), this, [this](const Result<app::Npm::Versions> &versions) {
            if (!versions)
                return emit said(translated(versions.error()), Tone::Bad);
            const QString words = translated(versions->describe());
            emit said(words, Tone::Normal);
            if (versions->hasNewer())
                confirm(this, words, tr("Install it"), [this, version = versions->latest] {
                    emit installRequested(new app::ReaInstaller(version, m_services.host.paths(),
                                                                m_services.host.store()));
                });
        });
}

void ToolExtras::putBackRea()
{
    m_services.host.changeSettings(
        [paths = m_services.host.paths()](const app::SettingsStore &) {
            return app::ReaInstaller::putBackPrevious(paths);
        },
        this,
        [this](const Result<QString> &version, const Result<> &) {
            if (version)
                emit said(tr("REA %1 is back, for new sessions.").arg(*version), Tone::Good);
            else
                emit said(translated(version.error()), Tone::Bad);
        });
}

void ToolExtras::useGhidra(const QString &folder)
{
    app::Host &host = m_services.host;
    if (!QFileInfo::exists(folder + "/support/analyzeHeadless"_L1))
        return emit said(
            tr("%1 isn't Ghidra's folder: it has no support/analyzeHeadless.").arg(folder),
            Tone::Bad);
    app::Settings trial = host.settings();
    trial.reaEnvironment.insert(app::ghidraVariable, folder);
    emit said(tr("Asking REA whether it takes this Ghidra…"), Tone::Active);
    app::GhidraStatus::survey(
        trial, host.paths(), host.store().environment(), this,
        [this, &host, folder](const app::GhidraStatus &status) {
            if (status.problem.isEmpty() && !status.ghidraWorks)
                return emit said(tr("REA refuses this Ghidra. %1").arg(status.ghidraFault),
                                 Tone::Bad);
            host.changeSettings(
                [folder](const app::SettingsStore &store) {
                    return app::rea::saveVariables(store, {{app::ghidraVariable, folder}});
                },
                this,
                [this, folder](const Result<> &saved, const Result<> &) {
                    emit said(saved ? tr("REA now uses the Ghidra in %1.").arg(folder)
                                    : translated(saved.error()),
                              saved ? Tone::Good : Tone::Bad);
                });
        });
}

void ToolExtras::installSkill()
{
    m_skill->hide();
    emit said(tr("Installing REA's skill…"), Tone::Active);
    app::rea::Skill(app::rea::Cli(*m_services.host.locator()), m_skillClients)
        .install(this)
        .then([this](const Result<> &installed) {
            m_skill->setVisible(!installed);
            emit said(installed ? tr("REA's skill is installed.") : translated(installed.error()),
                      installed ? Tone::Good : Tone::Bad);
        });
}

} // namespace ui
