#include "ui/wizard/tools_step.h"

#include "app/platform/search_path.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/finding_list.h"
#include "ui/actions/services.h"
#include "ui/widgets/widgets.h"
#include "ui/wizard/tool_extras.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QProgressBar>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;
using app::Finding;
using app::MissingTools;
using app::translated;
using app::Wording;
using bridge::Text;

namespace ui {

ToolsStep::ToolsStep(Services &services, Commands &commands)
    : Step(tr("Welcome to REA Bridge"),
           tr("It gives each of your MCP clients a REA of its own. First, what REA needs. Nothing "
              "is downloaded unless you ask."))
    , m_services(services)
    , m_findings(new FindingList(commands))
    , m_offers(new QWidget)
    , m_installAll(makeButton(
          tr("Install what is missing…"), this, [this] { installMissing(); }, Emphasis::Primary))
    , m_withGhidra(new QCheckBox(tr("With Ghidra and its JDK")))
    , m_source(new QLineEdit)
    , m_installRea(
          makeButton(tr("Install REA"), this, [this] { install({MissingTools::Tool::Rea}); }))
    , m_extras(new ToolExtras(services.operations.tools))
    , m_progress(new QWidget)
    , m_bar(new QProgressBar)
    , m_state((new Label)->wrapped())
{
    m_withGhidra->setChecked(true);
    m_source->setPlaceholderText(tr("The latest from npm, or name a version or tarball"));
    m_source->setAccessibleName(tr("Which REA"));
    auto *offers = new QVBoxLayout(m_offers);
    offers->setContentsMargins({});
    offers->addLayout(makeRow({m_installAll, m_withGhidra}, 2));
    offers->addLayout(makeRow({m_installRea, m_source, m_extras}, 1));

    m_bar->setAccessibleName(tr("Progress"));
    m_progress->setLayout(
        makeRow({m_bar, makeButton(tr("Cancel"), this, [this] { cancel(); })}, 0));
    m_progress->layout()->setContentsMargins({});
    m_state->hide();
    auto *scrolling = new QVBoxLayout;
    scrolling->setContentsMargins({});
    scrolling->addWidget(m_findings);
    scrolling->addStretch();
    column()->addWidget(makeScrollingColumn(scrolling), 1);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_state, m_progress, m_offers})
        column()->addWidget(widget);

    connect(m_withGhidra, &QCheckBox::toggled, this, &ToolsStep::refresh);
    connect(m_extras, &ToolExtras::installRequested, this, &ToolsStep::run);
    connect(m_extras, &ToolExtras::reported, m_state, [this](const QString &text, Tone tone) {
        m_state->setMessage(Wording::escaped(text), tone);
    });
    connect(this, &Step::entered, &services.health, &app::Health::recheck);
    // The host emits `changed` when it has applied its settings, which it does after each
    // installation.
    connect(&services.operations.host, &app::HostOperations::changed, this, [this] {
        if (isVisible())
            survey();
    });
    connect(&services.health, &app::Health::rechecked, this, [this] {
        if (isVisible() && !m_surveying)
            survey();
    });
    refresh();
}

void ToolsStep::cancel()
{
    if (m_run)
        m_run->cancel();
}

void ToolsStep::survey()
{
    if (!m_services.status().canStartRea())
        return;
    m_surveying = std::make_unique<QObject>();
    app::mapValue(m_services.operations.tools.survey(m_surveying.get()),
                  [this](const MissingTools &missing) {
                      m_surveying.release()->deleteLater();
                      m_missing = missing;
                      m_extras->refresh(missing.ghidra.has_value());
                      refresh();
                  });
    refresh();
}

void ToolsStep::refresh()
{
    m_offers->setVisible(!m_run && m_missing);
    m_progress->setVisible(m_run != nullptr);
    if (!m_missing)
        return m_findings->setFindings({{Finding::Level::Note, u"REA"_s, tr("Looking…")}});

    const app::Toolchain &tools = m_missing->toolchain;
    const QString below = tr("Install it below, into the bridge's own folder.");
    Finding node = tools.nodeFinding();
    Finding rea = tools.reaFinding();
    node.fixes.removeOne(Finding::Fix::SetUp);
    rea.fixes.removeOne(Finding::Fix::SetUp);
    if (tools.lacksNode())
        node.remedy = tr("REA needs Node.js %1.").arg(tools.nodeRange.text()) + u' ' + below;
    if (!tools.rea && !app::isPath(m_services.status().settings.reaCommand))
        rea = {Finding::Level::Error, rea.title, tr("Not found."), below};
    m_findings->setFindings({node, rea, m_missing->ghidraFinding(), m_missing->jdkFinding()});
    m_installAll->setEnabled(!m_surveying
                             && !m_missing->tools(m_withGhidra->isChecked()).isEmpty());
    m_installRea->setEnabled(tools.rea || !tools.node.path.isEmpty());
}

void ToolsStep::installMissing()
{
    const QList<MissingTools::Tool> wanted = m_missing->tools(m_withGhidra->isChecked());
    const QString question =
        tr("Download this into %1?").arg(m_services.operations.paths.toolsFolder);
    confirm(this, question + u"\n\n"_s + translated(Text::join(m_missing->describe(wanted), u"\n")),
            tr("Download"), [this, wanted] { install(wanted); });
}

void ToolsStep::install(const QList<MissingTools::Tool> &tools)
{
    run(m_services.operations.tools.installer(tools, m_source->text().trimmed()).release());
}

void ToolsStep::run(app::InstallRun *installation)
{
    m_run = installation;
    m_run->setParent(this);
    connect(m_run, &app::InstallRun::progressed, this,
            [this](const Text &step, qint64 done, qint64 total) {
                constexpr int whole = 1000;
                // Warnings are shown at once, as one may be a reason to cancel a long download.
                const QList<Text> warnings = m_run->warnings();
                m_state->setMessage(
                    translated(Text::join(QList<Text>{translated(step) + u'…'} + warnings, u"\n")),
                    warnings.isEmpty() ? Tone::Active : Tone::Warning);
                m_bar->setRange(0, total > 0 ? whole : 0);
                m_bar->setValue(total > 0 ? static_cast<int>(done * whole / total) : 0);
            });
    connect(m_run, &app::InstallRun::finished, this, &ToolsStep::onInstallFinished);
    m_run->start();
    refresh();
    emit completeChanged();
}

void ToolsStep::onInstallFinished()
{
    app::InstallRun *run = std::exchange(m_run, nullptr);
    run->deleteLater();
    QStringList lines;
    for (const Text &sentence : run->summary() + run->warnings())
        lines.append(Wording::escaped(translated(sentence)));
    m_state->setMessage(lines.join(u'\n'), !run->hasSucceeded()        ? Tone::Bad
                                           : run->warnings().isEmpty() ? Tone::Good
                                                                       : Tone::Warning);
    refresh();
    emit completeChanged();
}

} // namespace ui
