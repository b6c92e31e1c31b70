#pragma once

#include <QWizard>

namespace ui {

class Commands;
struct Services;

/// From nothing to a connected client: REA, the token, clients, start at login, and a test.
class SetupWizard : public QWizard
{
    Q_OBJECT

public:
    SetupWizard(Services &services, Commands &commands, QWidget *parent);

private:
    QWizardPage *makeTokenStep();
    QWizardPage *makeLoginStep() const;
    QWizardPage *makeTestStep();

    Services &m_services;
    Commands &m_commands;
};

} // namespace ui
