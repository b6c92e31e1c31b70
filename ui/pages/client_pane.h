#pragma once

#include "app/host/client_operations.h"
#include "app/setup/tool_counts.h"
#include "ui/widgets/latest_job.h"

#include <QWidget>

class QCheckBox;
class QPlainTextEdit;
class QPushButton;

namespace ui {

class Commands;
class FindingList;
class Label;
struct Services;

/// Says how one MCP client is connected, and changes that. Each change to its files is shown before
/// it is made.
class ClientPane : public QWidget
{
    Q_OBJECT

public:
    ClientPane(Services &services, Commands &commands);

    /// An id that no known client has stands for any other client.
    void setClient(const QString &id);
    /// Reads the client's files again.
    void refresh();

signals:
    /// Emitted when the pane starts to write a client's files.
    void changing();
    /// Emitted when that is over, whether or not it has worked.
    void changed();

private:
    using Action = app::ClientSetup::Action;

    /// The client as it stands, and what the main button would do to it. The plan is empty if the
    /// client is connected as the user wants.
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

    void makeLayout();
    static Preview previewOf(const app::ClientSetup &setup, Choices choices,
                             const app::ToolCounts &counts);
    void showOtherClient();
    void showTools(const Preview &preview, const app::ToolCounts &counts);
    void showPreview(const Preview &preview);
    void showState(const Preview &preview);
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
    QString m_clientId;
    LatestJob m_previewing{this};
    Choices m_choices;
    std::optional<Preview> m_previewed;
    Label *m_title;
    Label *m_file;
    FindingList *m_state;
    QCheckBox *m_http;
    QWidget *m_httpButtons;
    Label *m_toolsNote;
    QCheckBox *m_fewerTools;
    Label *m_previewTitle;
    QPlainTextEdit *m_preview;
    QPushButton *m_apply;
    QPushButton *m_remove;
    QWidget *m_direct;
    Label *m_directNote;
    QPushButton *m_carry;
    QPushButton *m_switch;
};

} // namespace ui
