#pragma once

#include "ui/models/work_models.h"
#include "ui/widgets/page_refresher.h"
#include "ui/widgets/serial_reader.h"

#include <QStackedWidget>

class QCheckBox;
class QPushButton;

namespace ui {

class Commands;
class Label;
class TableView;
struct Services;

/// One case's samples with their REAs, and what has been done to the selected one.
class SamplesPanel : public QStackedWidget
{
    Q_OBJECT

public:
    SamplesPanel(Services &services, Commands &commands);

    void setReport(const app::CaseReport &report);
    /// Returns the path of the selected sample, or an empty one.
    QString selectedPath() const { return selected().path; }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeEmptyState();
    QWidget *makeList();
    QLayout *makeButtons();
    QFuture<void> readWork();
    void showSamples();
    void showSelected();
    SampleWork selected() const;
    QList<bridge::SessionInfo> sessionsOfSelected() const;
    void addSample();
    void analyse(const QString &path);
    void showAnalyses();

    Services &m_services;
    Commands &m_commands;
    app::CaseReport m_report;
    QList<SampleWork> m_samples;
    QSet<QString> m_analysing; ///< The paths of the samples that the user has asked to analyse.
    QString m_failure;         ///< Why the last of those couldn't be.
    SampleModel m_model;
    ToolUseModel m_uses;
    TableView *m_table;
    TableView *m_usesTable;
    Label *m_facts;
    Label *m_status;
    Label *m_emptyStatus;
    QPushButton *m_analyse = nullptr;
    QCheckBox *m_keep = nullptr;
    QPushButton *m_stop = nullptr;
    SerialReader m_reader{[this] { return readWork(); }};
    PageRefresher m_refresher{this, [this] { m_reader.request(); }};
};

} // namespace ui
