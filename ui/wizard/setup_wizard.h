#pragma once

#include <QWizard>

namespace ui {

class Commands;
struct Services;

/// Guides the user from a fresh installation to a connected client. Its pages cover REA, the
/// clients, the samples, start at login, and a test.
class SetupWizard : public QWizard
{
    Q_OBJECT

public:
    SetupWizard(Services &services, Commands &commands, QWidget *parent);

private:
    QWizardPage *makeLoginStep() const;

    Services &m_services;
};

} // namespace ui
