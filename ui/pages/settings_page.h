#pragma once

#include "app/host/settings_operations.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QPushButton;
class QVBoxLayout;

namespace ui {

class Commands;
class Label;
class SettingEditor;
struct Services;

/// Edits every setting, the token, and whether the program starts at login.
class SettingsPage : public QWidget
{
    Q_OBJECT

public:
    SettingsPage(Services &services, Commands &commands);

    /// Scrolls to a setting, and gives it the focus.
    void edit(const QString &key);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QFormLayout *addGroup(QVBoxLayout *column, const QString &title, const QStringList &keys);
    void alignLabels(const QList<QFormLayout *> &forms);
    void load();
    void updateButtons();
    void apply();
    void setAutostart(bool enabled);

    Services &m_services;
    const app::SettingsOperations &m_settings;
    QList<SettingEditor *> m_editors;
    QCheckBox *m_autostart;
    QPushButton *m_revert;
    QPushButton *m_apply;
    Label *m_outcome;
};

} // namespace ui
