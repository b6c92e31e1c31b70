#pragma once

#include "ui/actions/commands.h"

#include <QMainWindow>

class QStackedWidget;
class QWizard;

namespace ui {

class CasesPage;
class ManualWindow;
class SessionsPage;
class SettingsPage;
class Sidebar;
class Status;
class VariablesPanel;

/// The one window: the status on top, the sidebar at the left, and the page that it selects.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Services &services, Status &status, Commands &commands);
    ~MainWindow() override;

    void bringToFront();
    /// `item` is a session or a case to select, or a setting to edit.
    void showPage(ui::Page page, const QString &item = {});
    /// Opens the variables of the session's case, or of no case, and fills in the change that would
    /// allow the call that this denial refused.
    void proposeRemedy(const QString &id, quint64 denial);
    /// Opens the variables of a case, or of no case if there is no such case, and returns their
    /// editor.
    VariablesPanel &showVariables(const QString &caseName);
    void showWizard();
    /// `page` is as for `ManualWindow::showPage`.
    void showManual(const QString &page);

signals:
    /// Emitted when the user closes the window, which may mean either to hide it or to quit.
    void closeRequested();

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void addPage(QWidget *page, const QString &title, const QString &icon);
    void makeBridgeMenu();
    void makeViewMenu();
    void makeHelpMenu();
    void showAbout();
    void updateBadges();
    void restoreLayout();
    void saveLayout() const;

    Services &m_services;
    Status &m_status;
    Commands &m_commands;
    Sidebar *m_sidebar;
    QStackedWidget *m_pages;
    SessionsPage *m_sessionsPage;
    CasesPage *m_casesPage;
    SettingsPage *m_settingsPage;
    QWizard *m_wizard = nullptr;
    std::unique_ptr<ManualWindow> m_manual;
};

} // namespace ui
