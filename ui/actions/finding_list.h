#pragma once

#include "app/core/finding.h"

#include <QWidget>

class QVBoxLayout;

namespace ui {

class Commands;

/// Findings one below the other, each with its remedy and the buttons that fix it.
class FindingList : public QWidget
{
    Q_OBJECT

public:
    explicit FindingList(Commands &commands);

    /// Shows the findings. Only the rows that differ are rebuilt, so the others keep the focus.
    void setFindings(const QList<app::Finding> &findings);

private:
    QWidget *makeCard(const app::Finding &finding);

    Commands &m_commands;
    QList<app::Finding> m_findings;
    QVBoxLayout *m_rows;
};

} // namespace ui
