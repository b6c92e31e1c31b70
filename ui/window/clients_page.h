#pragma once

#include "ui/models/client_model.h"

#include <QWidget>

class QCheckBox;
class QPlainTextEdit;
class QPushButton;

namespace ui {

class Commands;
class Label;
class TableView;
struct Services;

/// Sets up desktop MCP clients, showing each change to their files before it is made.
class ClientsPage : public QWidget
{
    Q_OBJECT

public:
    ClientsPage(Services &services, Commands &commands);

protected:
    bool event(QEvent *event) override;

private:
    using Action = app::ClientSetup::Action;

    QLayout *makeDetail();
    app::BridgeAddress address() const;
    app::ClientSetup setupFor(const app::ClientSpec &client) const;
    std::optional<app::ClientSetup> selected() const;
    void refresh();
    void onSelected();
    void describe();

    void applyPreviewed();
    void apply(const app::ClientSetup &setup, const app::ClientSetup::Plan &plan);
    void switchDirect();
    void importEnvironment();

    Services &m_services;
    Commands &m_commands;
    ClientModel m_model;
    std::optional<app::ClientSetup::Plan> m_previewed;
    TableView *m_table;
    Label *m_title;
    Label *m_file;
    Label *m_note;
    QCheckBox *m_http;
    QPlainTextEdit *m_preview;
    QPushButton *m_apply;
    QWidget *m_direct;
    Label *m_directNote;
    QPushButton *m_import;
    QPushButton *m_switch;
};

} // namespace ui
