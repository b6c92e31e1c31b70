#include "ui/shell/main_window.h"

#include "app/rea/observing/observer.h"
#include "ui/actions/services.h"
#include "ui/actions/status.h"
#include "ui/pages/cases_page.h"
#include "ui/pages/clients_page.h"
#include "ui/pages/health_page.h"
#include "ui/pages/logs_page.h"
#include "ui/pages/sessions_page.h"
#include "ui/pages/settings_page.h"
#include "ui/pages/variables_panel.h"
#include "ui/shell/manual_window.h"
#include "ui/shell/status_header.h"
#include "ui/widgets/look.h"
#include "ui/widgets/sidebar.h"
#include "ui/widgets/widgets.h"
#include "ui/wizard/setup_wizard.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QWindow>

using namespace Qt::StringLiterals;

namespace ui {

MainWindow::MainWindow(Services &services, Status &status, Commands &commands)
    : m_services(services)
    , m_status(status)
    , m_commands(commands)
    , m_sidebar(new Sidebar(tr("Pages")))
    , m_pages(new QStackedWidget)
    , m_sessionsPage(new SessionsPage(services, commands))
    , m_casesPage(new CasesPage(services, commands))
    , m_settingsPage(new SettingsPage(services, commands))
{
    setWindowTitle(u"REA Bridge"_s);
    // These are in the order of `Page`.
    addPage(m_sessionsPage, tr("Sessions"), u"page-sessions"_s);
    addPage(m_casesPage, tr("Cases"), u"page-cases"_s);
    addPage(new ClientsPage(services, commands), tr("Clients"), u"page-clients"_s);
    addPage(new HealthPage(services, commands), tr("Health"), u"page-health"_s);
    addPage(new LogsPage(services.operations.host.log(), services.sessions), tr("Logs"),
            u"page-logs"_s);
    addPage(m_settingsPage, tr("Settings"), u"page-settings"_s);
    connect(m_sidebar, &Sidebar::currentRowChanged, m_pages, &QStackedWidget::setCurrentIndex);
    m_sidebar->setCurrentRow(0);

    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new StatusHeader(services, status, commands));
    layout->addWidget(makeDivider());
    layout->addLayout(makeRow({m_sidebar, m_pages}, 1), 1);
    layout->addWidget(makeDivider());
    makeBridgeMenu();
    m_sessionsPage->sessionActions().addTo(*menuBar()->addMenu(tr("&Session")));
    makeViewMenu();
    makeHelpMenu();

    connect(&commands, &Commands::variablesRequested, this,
            [this](const QString &caseName, const QString &variable) {
                VariablesPanel &variables = showVariables(caseName);
                if (!variable.isEmpty())
                    variables.edit(variable);
            });
    connect(&commands, &Commands::manualRequested, this, &MainWindow::showManual);
    connect(&commands, &Commands::showRequested, this, &MainWindow::showPage);
    connect(&commands, &Commands::remedyRequested, this, &MainWindow::proposeRemedy);
    connect(&commands, &Commands::setupRequested, this, &MainWindow::showWizard);
    connect(&commands, &Commands::reported, statusBar(),
            [this](const QString &text) { statusBar()->showMessage(text, 6000); });
    connect(&services.health, &app::Health::changed, this, &MainWindow::updateBadges);
    connect(&services.health.refusals(), &app::RecentRefusals::changed, this,
            &MainWindow::updateBadges);
    connect(&services.sessions, &app::SessionMonitor::changed, this, &MainWindow::updateBadges);
    restoreLayout();
    m_sidebar->setFocus();
}

MainWindow::~MainWindow()
{
    if (isVisible())
        saveLayout();
}

void MainWindow::bringToFront()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    // A question that the tray menu has opened blocks the window, so it must stay on top of it.
    for (QWidget *window :
         std::initializer_list<QWidget *>{this, QApplication::activeModalWidget()}) {
        if (window) {
            window->raise();
            window->activateWindow();
        }
    }
}

void MainWindow::showPage(Page page, const QString &item)
{
    m_sidebar->setCurrentRow(static_cast<int>(page));
    bringToFront();
    if (page == Page::Sessions && !item.isEmpty())
        m_sessionsPage->select(item);
    else if (page == Page::Cases && !item.isEmpty())
        m_casesPage->select(item);
    else if (page == Page::Settings && !item.isEmpty())
        m_settingsPage->edit(item);
}

VariablesPanel &MainWindow::showVariables(const QString &caseName)
{
    if (m_commands.cases.applied().byName.contains(caseName)) {
        showPage(Page::Cases, caseName);
        return m_casesPage->showVariables();
    }
    showPage(Page::Settings);
    return m_settingsPage->showVariables();
}

void MainWindow::proposeRemedy(const QString &id, quint64 denial)
{
    const bridge::SessionInfo session =
        m_services.sessions.find(id).value_or(bridge::SessionInfo());
    // A case's session is allowed more in that case alone.
    VariablesPanel &variables = showVariables(session.caseName);
    for (const app::rea::Denial &each : app::rea::Observed::in(session).denials) {
        if (each.number == denial)
            variables.propose(each, session);
    }
}

void MainWindow::showWizard()
{
    bringToFront();
    m_services.operations.setup.noteOffered();
    // The wizard is kept after it closes. Closing it cancels a running installation, which then
    // still has to clean up.
    if (!m_wizard)
        m_wizard = new SetupWizard(m_services, m_commands, this);
    else if (!m_wizard->isVisible())
        m_wizard->restart();
    m_wizard->open();
    // At the first start the window has no place yet, so Qt can't centre the wizard on it.
    if (!windowHandle()->isExposed())
        m_wizard->move(screen()->availableGeometry().center() - m_wizard->rect().center());
}

void MainWindow::showManual(const QString &page)
{
    if (!m_manual)
        m_manual = std::make_unique<ManualWindow>();
    m_manual->showPage(page);
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::ActivationChange || event->type() == QEvent::Hide)
        m_status.setSeen(isVisible() && isActiveWindow());
    if (event->type() == QEvent::Show)
        m_status.setSeen(true);
    if (event->type() == QEvent::Hide)
        saveLayout();
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    // Qt closes the windows itself when the desktop session ends, and refusing to close would hold
    // up the logout.
    if (!event->spontaneous() || qApp->isSavingSession())
        return;
    event->ignore();
    emit closeRequested();
}

void MainWindow::addPage(QWidget *page, const QString &title, const QString &icon)
{
    m_pages->addWidget(page);
    m_sidebar->addPage(title, icon);
}

void MainWindow::makeBridgeMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Bridge"));
    m_commands.guard.reviewApprovals()->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
    menu->addActions({m_commands.guard.reviewApprovals(), m_commands.guard.pauseAll(),
                      m_commands.startOrStop()});
    menu->addSeparator();
    menu->addAction(tr("Add a &case…"), QKeySequence::New, this,
                    [this] { m_commands.cases.add(); });
    menu->addAction(tr("&Import a case…"), this, [this] { m_commands.handover.importCase(); });
    menu->addAction(tr("S&et up…"), this, &MainWindow::showWizard);
    menu->addSeparator();
    menu->addAction(tr("Close &window"), QKeySequence(Qt::CTRL | Qt::Key_W), this,
                    &MainWindow::closeRequested);
    menu->addAction(m_commands.quit()->text(), QKeySequence(Qt::CTRL | Qt::Key_Q),
                    m_commands.quit(), &QAction::trigger);
}

void MainWindow::makeViewMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    const int count = m_sidebar->count();
    for (int page = 0; page < count; ++page)
        menu->addAction(m_sidebar->item(page)->text(),
                        QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + page)), this,
                        [this, page] { showPage(Page(page)); });
    menu->addSeparator();
    const auto addStep = [=, this](const QString &text, const QKeySequence &keys, int step) {
        menu->addAction(text, keys, this,
                        [=, this] { showPage(Page((m_sidebar->currentRow() + step) % count)); });
    };
    addStep(tr("&Next page"), Qt::CTRL | Qt::Key_Tab, 1);
    addStep(tr("&Previous page"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, count - 1);
}

void MainWindow::makeHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Help"));
    const auto addPageOfManual = [this, menu](const QString &text, const QString &page) {
        return menu->addAction(text, this, [this, page] { showManual(page); });
    };
    addPageOfManual(tr("Your &first case"), u"first-case.md"_s);
    addPageOfManual(tr("&Manual"), {})->setShortcut(Qt::Key_F1);
    addPageOfManual(tr("&Troubleshooting"), u"troubleshooting.md"_s);
    addPageOfManual(tr("&Keyboard shortcuts"), u"desktop.md#keyboard-shortcuts"_s);
    menu->addSeparator();
    menu->addAction(tr("&About REA Bridge"), this, &MainWindow::showAbout);
}

void MainWindow::showAbout()
{
    auto *box = new QMessageBox(
        QMessageBox::NoIcon, windowTitle(),
        u"REA Bridge "_s + QApplication::applicationVersion() + u"\n\n"_s
            + tr("Gives each MCP client a REA process of its own.\nFree software under the GNU "
                 "GPL, version 3.\nTranslations are model-translated."),
        QMessageBox::Close, this);
    box->setIconPixmap(svgIcon(u"idle"_s).pixmap({64, 64}, devicePixelRatioF()));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void MainWindow::updateBadges()
{
    const QList<bridge::SessionInfo> live = m_services.sessions.live();
    m_sidebar->setBadge(static_cast<int>(Page::Sessions),
                        std::count_if(live.begin(), live.end(),
                                      [](const bridge::SessionInfo &session) {
                                          return groupOf(session) == SessionGroup::Live;
                                      }),
                        m_services.sessions.approvalCount() > 0 ? Tone::Warning : Tone::Active);
    const QList<app::Finding> &findings = m_services.health.findings();
    m_sidebar->setBadge(static_cast<int>(Page::Health),
                        m_services.health.refusals().entries().size()
                            + std::count_if(findings.begin(), findings.end(),
                                            [](const app::Finding &finding) {
                                                return finding.level
                                                       >= app::Finding::Level::Warning;
                                            }),
                        Tone::Warning);
}

void MainWindow::restoreLayout()
{
    const QSettings saved(m_services.operations.paths.windowFile, QSettings::IniFormat);
    if (!restoreGeometry(saved.value("geometry"_L1).toByteArray()))
        resizeInLines(*this, {76, 44});
    for (QSplitter *splitter : findChildren<QSplitter *>())
        splitter->restoreState(saved.value(splitter->objectName()).toByteArray());
}

void MainWindow::saveLayout() const
{
    QSettings saved(m_services.operations.paths.windowFile, QSettings::IniFormat);
    saved.setValue("geometry"_L1, saveGeometry());
    for (const QSplitter *splitter : findChildren<QSplitter *>())
        saved.setValue(splitter->objectName(), splitter->saveState());
}

} // namespace ui
