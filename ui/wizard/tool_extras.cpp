#include "ui/wizard/tool_extras.h"

#include "app/present/translated.h"
#include "ui/widgets/widgets.h"

#include <QLayout>
#include <QMenu>

using app::translated;
using bridge::Result;
using Tool = app::ToolOperations::Tool;

namespace ui {

ToolExtras::ToolExtras(const app::ToolOperations &tools)
    : m_tools(tools)
    , m_skill(makeButton(tr("Install REA's skill"), this, [this] { installSkill(); }))
{
    QPushButton *more = makeMenuButton(tr("More"));
    QMenu *menu = more->menu();
    menu->addAction(tr("Check for a newer REA"), this, &ToolExtras::checkForNewerRea);
    m_putBack = menu->addAction(QString(), this, &ToolExtras::putBackRea);
    menu->addSeparator();
    menu->addAction(tr("Use a Ghidra that I have…"), this, [this] {
        pickPath(this, Pick::Folder, tr("Ghidra's folder"), {},
                 [this](const QString &folder) { useGhidra(folder); });
    });
    menu->addAction(tr("Install Ghidra from its archive…"), this, [this] {
        pickPath(this, Pick::File, tr("Ghidra's archive"), {}, [this](const QString &file) {
            emit installRequested(m_tools.archiveInstaller(Tool::Ghidra, {.file = file}).release());
        });
    });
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
    m_tools.previousRea(m_asking.get()).then([this](const QString &version) {
        m_putBack->setText(tr("Put back REA %1").arg(version));
        m_putBack->setVisible(!version.isEmpty());
    });
    if (canAskRea)
        m_tools.isSkillMissing(m_asking.get()).then([this](const Result<bool> &isMissing) {
            m_skill->setVisible(isMissing.value_or(false));
        });
}

void ToolExtras::checkForNewerRea()
{
    emit reported(tr("Asking npm…"), Tone::Active);
    m_tools.checkForNewerRea(this).then([this](const Result<app::Npm::Versions> &versions) {
        if (!versions)
            return emit reported(translated(versions.error()), Tone::Bad);
        const QString words = translated(versions->describe());
        emit reported(words, Tone::Normal);
        if (versions->hasNewer())
            confirm(this, words, tr("Install it"), [this, version = versions->latest] {
                emit installRequested(m_tools.installer({Tool::Rea}, version).release());
            });
    });
}

void ToolExtras::putBackRea()
{
    m_tools.putBackRea(this).then([this](const Result<QString> &version) {
        if (version)
            emit reported(tr("REA %1 is back, for new sessions.").arg(*version), Tone::Good);
        else
            emit reported(translated(version.error()), Tone::Bad);
    });
}

void ToolExtras::useGhidra(const QString &folder)
{
    emit reported(tr("Asking REA whether it takes this Ghidra…"), Tone::Active);
    m_tools.useGhidra(folder, this).then([this, folder](const Result<app::Saved> &saved) {
        if (const std::optional<bridge::Error> problem = saved ? saved->notApplied : saved.error())
            emit reported(translated(*problem), Tone::Bad);
        else
            emit reported(tr("REA now uses the Ghidra in %1.").arg(folder), Tone::Good);
    });
}

void ToolExtras::installSkill()
{
    m_skill->hide();
    emit reported(tr("Installing REA's skill…"), Tone::Active);
    m_tools.installSkill(this).then([this](const Result<QStringList> &installed) {
        m_skill->setVisible(!installed);
        emit reported(installed ? tr("REA's skill is installed.") : translated(installed.error()),
                      installed ? Tone::Good : Tone::Bad);
    });
}

} // namespace ui
