#pragma once

#include "app/host/settings_operations.h"
#include "ui/widgets/page_refresher.h"

#include <QWidget>

class QFormLayout;
class QPushButton;
class QVBoxLayout;

namespace ui {

class Label;
class SettingEditor;
struct Services;

/// Edits some of the settings, in titled groups, with the buttons that apply or revert the edits.
class SettingsForm : public QWidget
{
    Q_OBJECT

public:
    explicit SettingsForm(Services &services);

    /// Adds a field for each key, and returns the group's layout, which may take more rows.
    QFormLayout *addGroup(const QString &title, const QStringList &keys);
    void addWidget(QWidget *widget);

    /// Returns the field of a setting, or null if the form lacks it.
    QWidget *fieldOf(const QString &key) const;

signals:
    /// Emitted when the form gains edits that aren't applied, and when it has none any more.
    void editedChanged(bool isEdited);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void alignLabels();
    void load();
    void updateButtons();
    void apply();

    Services &m_services;
    const app::SettingsOperations &m_settings;
    QVBoxLayout *m_column;
    QList<QFormLayout *> m_forms;
    QList<SettingEditor *> m_editors;
    bool m_isEdited = false;
    QPushButton *m_revert;
    QPushButton *m_apply;
    Label *m_outcome;
    PageRefresher m_refresher{this, [this] { load(); }};
};

} // namespace ui
