#pragma once

#include <QWizard>

namespace ui {

class Commands;
struct Services;

/// Guides the user from a fresh installation to a connected client. Its pages cover REA, the token,
/// the clients, start at login, and a connection test.
class SetupWizard : public QWizard
{
    Q_OBJECT

public:
    SetupWizard(Services &services, Commands &commands, QWidget *parent);

private:
    QWizardPage *makeLoginStep() const;
    QWizardPage *makeTestStep();
    QWidget *makeTokenProblem();

    Services &m_services;
    Commands &m_commands;
};

} // namespace ui
