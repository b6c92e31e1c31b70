#pragma once

#include "app/host/client_operations.h"
#include "ui/models/client_model.h"

#include "app/setup/tool_counts.h"
#include "ui/widgets/latest_job.h"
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

    /// The selected client as it stands, and what the page's main button would do to it.
    struct Preview
    {
        app::ClientSetup setup;
        app::ClientStatus status;
        Action action = Action::Add;
        bridge::Result<app::ClientSetup::Plan> plan;
        QString toolFamilies; ///< The tool families that the entry would ask for after the change.
    };

    /// What the user has ticked or unticked for the selected client.
    struct Choices
    {
        std::optional<bool> byHttp;
        std::optional<bool> fewerTools;
    };

    QLayout *makeDetail();
    void refresh();
    void describe();
    static Preview previewOf(const app::ClientSetup &setup, Choices choices,
                             const app::ToolCounts &counts);
    void showOtherClient();
    void showTools(const Preview &preview, const app::ToolCounts &counts);
    void showPreview(const Preview &preview);
    void showDirect(const app::ClientSpec &client, const app::ClientStatus &status);
    void disableButtons();

    void applyPreviewed();
    void apply(const app::ClientSetup &setup, const app::ClientSetup::Plan &plan);
    /// Shows what the action would change, and asks the user to confirm.
    void propose(Action action, const QString &question, const QString &verb);
    void switchDirect();
    void carryVariables();

    Services &m_services;
    const app::ClientOperations &m_clients;
    Commands &m_commands;
    ClientModel m_model;
    /// Owns the running read of the clients' statuses. Replacing it cancels one that is out of
    /// date.
    std::unique_ptr<QObject> m_listing;
    LatestJob m_previewing{this};
    Choices m_choices;
    std::optional<Preview> m_previewed;
    TableView *m_table;
    Label *m_title;
    Label *m_file;
    Label *m_note;
    QCheckBox *m_http;
    Label *m_toolsNote;
    QCheckBox *m_fewerTools;
    QPlainTextEdit *m_preview;
    QPushButton *m_apply;
    QPushButton *m_remove;
    QWidget *m_direct;
    Label *m_directNote;
    QPushButton *m_carry;
    QPushButton *m_switch;
};

} // namespace ui
