#pragma once

#include "ui/actions/commands.h"

#include <QMainWindow>

class QTabWidget;
class QWizard;

namespace ui {

class CasesPage;
class EnvironmentPage;
class SessionsPage;
class SettingsPage;
class Status;

/// The one window: the status on top, and the pages below.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Services &services, Status &status, Commands &commands);
    ~MainWindow() override;

    void bringToFront();
    /// `item` is a session to select, or a setting or variable to edit.
    void showPage(ui::Page page, const QString &item = {});
    /// Opens the Environment page, and fills in the change that would allow the call that this
    /// denial refused.
    void proposeRemedy(const QString &id, quint64 denial);
    void showWizard();

signals:
    /// Emitted when the user closes the window, which may mean either to hide it or to quit.
    void closeRequested();

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    QWidget *makeHeader(Commands &commands);
    void makeMenus(Commands &commands);
    void showAbout();
    void updateHealthIcon();
    void restoreLayout();
    void saveLayout() const;

    Services &m_services;
    Status &m_status;
    Commands &m_commands;
    QTabWidget *m_pages;
    SessionsPage *m_sessionsPage;
    CasesPage *m_casesPage;
    EnvironmentPage *m_environmentPage;
    SettingsPage *m_settingsPage;
    QWizard *m_wizard = nullptr;
};

} // namespace ui
