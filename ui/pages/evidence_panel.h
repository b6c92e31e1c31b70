#pragma once

#include "ui/models/case_models.h"

#include <QWidget>

class QPushButton;

namespace ui {

class Commands;
class Label;
class TableView;

/// The Evidence that one case has saved, or has set aside.
class EvidencePanel : public QWidget
{
    Q_OBJECT

public:
    explicit EvidencePanel(Commands &commands);

    void setReport(const app::CaseReport &report);

private:
    /// Returns the selected row, or else the first.
    std::optional<app::CaseReport::Evidence> chosen() const;
    void updateButton();

    app::CaseReport m_report;
    EvidenceModel m_model;
    TableView *m_table;
    QPushButton *m_save;
    Label *m_additions;
};

} // namespace ui
