#pragma once

#include "app/host/health_operations.h"

#include <QWidget>

class QPushButton;

namespace ui {

class Commands;
class FindingList;
class Label;

/// Runs REA's doctor when asked to, and shows what it finds.
class DoctorPanel : public QWidget
{
    Q_OBJECT

public:
    DoctorPanel(const app::HealthOperations &health, Commands &commands);

private:
    void run(bool thenCopy);

    const app::HealthOperations &m_health;
    Commands &m_commands;
    Label *m_state;
    FindingList *m_findings;
    QPushButton *m_run;
    QPushButton *m_copy;
};

} // namespace ui
