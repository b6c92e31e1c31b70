#pragma once

#include "app/settings/settings_store.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;

namespace ui {

class DurationField;
class Label;

/// The field for one setting. A note under it says what is wrong with the value, or which flag or
/// environment variable overrides it.
class SettingEditor : public QWidget
{
    Q_OBJECT

public:
    explicit SettingEditor(const app::SettingSpec &spec);

    const app::SettingSpec &spec() const { return m_spec; }
    /// Whether the form must add a label. A check box needs none, because it has its own text.
    bool needsLabel() const { return m_check == nullptr; }

    /// Sets the stored value, and shows it unless that would overwrite the user's edit.
    void setStored(const app::SettingValue &value);
    void revert();
    /// Shows a problem that appeared only when the host tried the value, such as a port in use.
    void setRuntimeProblem(const QString &problem);

    bool isEdited() const;
    bool isValid() const;
    /// Returns the text to save, or nothing if the setting should go back to its default.
    std::optional<QString> valueToSave() const;

signals:
    void edited();
    /// Emitted when the user asks to ignore the flag or variable that overrides this setting.
    void overrideRequested();

private:
    QWidget *makeField();
    QString text() const;
    void browse();
    void updateNote();
    static QString labelOf(const QString &choice);

    const app::SettingSpec &m_spec;
    app::SettingValue m_stored;
    QString m_initialText; ///< What the field said before the user touched it.
    QString m_runtimeProblem;
    QLineEdit *m_line = nullptr;
    DurationField *m_duration = nullptr;
    QComboBox *m_choice = nullptr;
    QCheckBox *m_check = nullptr;
    QPushButton *m_browse = nullptr;
    QPushButton *m_override;
    Label *m_note;
};

} // namespace ui
