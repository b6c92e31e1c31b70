#pragma once

#include "ui/widgets/page_refresher.h"

#include <QWidget>

class QPushButton;

namespace ui {

class Commands;
class FindingList;
class Label;
struct Services;

/// Shows the results of the health checks and the recently refused requests, and what to do about
/// each.
class HealthPage : public QWidget
{
    Q_OBJECT

public:
    HealthPage(Services &services, Commands &commands);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void testConnection();
    void refresh();

    Services &m_services;
    FindingList *m_checks;
    QPushButton *m_test;
    Label *m_testOutcome;
    FindingList *m_refusals;
    Label *m_noRefusals;
    QPushButton *m_clear;
    PageRefresher m_refresher{this, [this] { refresh(); }};
};

} // namespace ui
