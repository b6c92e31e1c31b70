#pragma once

#include "app/host/policy_operations.h"
#include "ui/models/text_model.h"
#include "ui/widgets/page_refresher.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace ui {

class Commands;
class Label;
class TableView;
struct Services;

/// Shows the permission ceilings and grants that a new session would have, as REA itself evaluates
/// them.
class PolicyPanel : public QWidget
{
    Q_OBJECT

public:
    /// With a `caseName`, the panel shows those of a session in that case.
    PolicyPanel(Services &services, Commands &commands, const QString &caseName = {});

private:
    QWidget *makeBody(Commands &commands, const QString &caseName);
    void loadIfStale();
    void load();
    void loadGrants();
    void showCeilings(const app::rea::Ceilings &status);
    /// `emptyHint` is shown in place of an empty table.
    void showGrants(const QList<app::rea::Permission> &grants, const QString &emptyHint);
    void explain();
    void revoke();
    void reload();
    /// Shows what happened to each reloaded session, after the sentences in `lead`.
    void showReloaded(const QList<bridge::SessionInfo> &sessions, const QStringList &lead = {});

    Services &m_services;
    const app::PolicyOperations m_policy;
    /// Owns the running queries. Replacing it cancels those that are out of date.
    std::unique_ptr<QObject> m_loading;
    std::unique_ptr<QObject> m_explaining;
    TextModel m_ceilings;
    TextModel m_grants;
    QList<app::rea::Permission> m_listed;
    TableView *m_grantTable;
    QPushButton *m_revoke;
    QComboBox *m_capability;
    QLineEdit *m_root;
    Label *m_state;
    Label *m_outcome;
    Label *m_explanation;
    QWidget *m_body;
    PageRefresher m_refresher{this, [this] { loadIfStale(); }};
};

} // namespace ui
