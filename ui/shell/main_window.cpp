#include "ui/shell/main_window.h"

#include "app/rea/observer.h"
#include "ui/actions/services.h"
#include "ui/actions/status.h"
#include "ui/pages/cases_page.h"
#include "ui/pages/clients_page.h"
#include "ui/pages/environment_page.h"
#include "ui/pages/health_page.h"
#include "ui/pages/logs_page.h"
#include "ui/pages/policy_page.h"
#include "ui/pages/sessions_page.h"
#include "ui/pages/settings_page.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"
#include "ui/wizard/setup_wizard.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>

using namespace Qt::StringLiterals;

namespace ui {

MainWindow::MainWindow(Services &services, Status &status, Commands &commands)
    : m_services(services)
    , m_status(status)
    , m_commands(commands)
    , m_pages(new QTabWidget)
    , m_sessionsPage(new SessionsPage(services, commands))
    , m_casesPage(new CasesPage(services, commands))
    , m_environmentPage(new EnvironmentPage(services))
    , m_settingsPage(new SettingsPage(services, commands))
{
    setWindowTitle(u"REA Bridge"_s);
    m_pages->setDocumentMode(true);
    m_pages->addTab(m_sessionsPage, tr("Sessions"));
    m_pages->addTab(m_casesPage, tr("Cases"));
    m_pages->addTab(new ClientsPage(services, commands), tr("Clients"));
    m_pages->addTab(m_environmentPage, tr("Environment"));
    m_pages->addTab(new PolicyPage(services, commands), tr("Policy"));
    m_pages->addTab(new HealthPage(services, commands), tr("Health"));
    m_pages->addTab(new LogsPage(services.operations.host.log(), services.sessions), tr("Logs"));
    m_pages->addTab(m_settingsPage, tr("Settings"));
    m_pages->tabBar()->setAccessibleName(tr("Pages"));

    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeHeader(commands));
    layout->addWidget(m_pages, 1);
    makeMenus(commands);

    connect(&commands, &Commands::showRequested, this, &MainWindow::showPage);
    connect(&commands, &Commands::remedyRequested, this, &MainWindow::proposeRemedy);
    connect(&commands, &Commands::setupRequested, this, &MainWindow::showWizard);
    connect(&commands, &Commands::reported, statusBar(),
            [this](const QString &text) { statusBar()->showMessage(text, 6000); });
    connect(&services.health, &app::Health::changed, this, &MainWindow::updateHealthIcon);
    connect(&services.health.refusals(), &app::RecentRefusals::changed, this,
            &MainWindow::updateHealthIcon);
    restoreLayout();
    m_pages->setFocus();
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
    raise();
    activateWindow();
}

void MainWindow::showPage(Page page, const QString &item)
{
    m_pages->setCurrentIndex(static_cast<int>(page));
    bringToFront();
    if (page == Page::Sessions && !item.isEmpty())
        m_sessionsPage->select(item);
    else if (page == Page::Cases && !item.isEmpty())
        m_casesPage->select(item);
    else if (page == Page::Settings && !item.isEmpty())
        m_settingsPage->edit(item);
    else if (page == Page::Environment && !item.isEmpty())
        m_environmentPage->edit(item);
}

void MainWindow::proposeRemedy(const QString &id, quint64 denial)
{
    const bridge::SessionInfo session =
        m_services.sessions.find(id).value_or(bridge::SessionInfo());
    // A case's session is allowed more in that case alone.
    const bool isInCase = m_commands.cases().byName.contains(session.caseName);
    showPage(isInCase ? Page::Cases : Page::Environment, isInCase ? session.caseName : QString());
    EnvironmentPage &variables = isInCase ? m_casesPage->showVariables() : *m_environmentPage;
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

QWidget *MainWindow::makeHeader(Commands &commands)
{
    auto *icon = new Label;
    Label *headline = (new Label)->strong(1.25)->wrapped();
    Label *detail = (new Label({}, Tone::Muted))->wrapped();
    const auto follow = [=, this] {
        const int side = fontMetrics().height() * 5 / 2;
        icon->setPixmap(m_status.icon().pixmap({side, side}, devicePixelRatioF()));
        headline->setText(m_status.headline());
        detail->setText(m_status.detail());
    };
    follow();
    connect(&m_status, &Status::changed, icon, follow);

    auto *words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(headline);
    words->addWidget(detail);
    auto *header = new QWidget;
    auto *row = new QHBoxLayout(header);
    row->setContentsMargins(12, 10, 12, 12);
    row->addWidget(icon);
    row->addSpacing(4);
    row->addLayout(words, 1);
    QAbstractButton *review = makeActionButton(commands.reviewApprovals());
    QAbstractButton *resume = makeActionButton(commands.pauseAll());
    for (QAbstractButton *button : {review, resume}) {
        row->addWidget(button);
        button->hide();
    }
    connect(commands.reviewApprovals(), &QAction::enabledChanged, review, &QWidget::setVisible);
    connect(&m_services.operations.host, &app::HostOperations::changed, resume,
            [this, resume] { resume->setVisible(m_services.status().isPaused); });
    for (QAction *action : {commands.copyUrl(), commands.copyToken(), commands.startOrStop()})
        row->addWidget(makeActionButton(action));
    return header;
}

void MainWindow::makeMenus(Commands &commands)
{
    QMenu *bridge = menuBar()->addMenu(tr("&Bridge"));
    bridge->addActions({commands.copyUrl(), commands.copyToken(), commands.startOrStop()});
    bridge->addSeparator();
    bridge->addActions({commands.reviewApprovals(), commands.pauseAll()});
    bridge->addSeparator();
    bridge->addAction(tr("S&et up…"), this, &MainWindow::showWizard);
    bridge->addSeparator();
    bridge->addAction(tr("&Close window"), QKeySequence(Qt::CTRL | Qt::Key_W), this,
                      &MainWindow::closeRequested);
    bridge->addAction(commands.quit()->text(), QKeySequence(Qt::CTRL | Qt::Key_Q), commands.quit(),
                      &QAction::trigger);

    m_sessionsPage->sessionActions().addTo(*menuBar()->addMenu(tr("&Session")));

    QMenu *view = menuBar()->addMenu(tr("&View"));
    for (int page = 0; page < m_pages->count(); ++page)
        view->addAction(m_pages->tabText(page), QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + page)),
                        this, [this, page] { showPage(Page(page)); });

    menuBar()
        ->addMenu(tr("&Help"))
        ->addAction(tr("&About REA Bridge"), this, &MainWindow::showAbout);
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

void MainWindow::updateHealthIcon()
{
    const bool hasNews =
        m_services.health.worst() || !m_services.health.refusals().entries().isEmpty();
    m_pages->setTabIcon(static_cast<int>(Page::Health),
                        hasNews ? svgIcon(u"attention"_s) : QIcon());
}

void MainWindow::restoreLayout()
{
    const QSettings saved(m_services.operations.paths.windowFile, QSettings::IniFormat);
    if (!restoreGeometry(saved.value("geometry"_L1).toByteArray()))
        resize(QSize(84, 48) * std::max(15, fontMetrics().height() * 7 / 8));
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
