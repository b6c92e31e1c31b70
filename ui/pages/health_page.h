#pragma once

#include "app/health/connection_test.h"

#include <QWidget>

class QPushButton;

namespace ui {

class Commands;
class FindingList;
class Label;
struct Services;

/// What works, what doesn't, who was refused, and what to do about each.
class HealthPage : public QWidget
{
    Q_OBJECT

public:
    HealthPage(Services &services, Commands &commands);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    Services &m_services;
    app::ConnectionTest m_test;
    FindingList *m_checks;
    FindingList *m_refusals;
    Label *m_noRefusals;
    QPushButton *m_clear;
};

} // namespace ui
