#pragma once

#include "app/settings/settings_store.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;

namespace ui {

class Label;

/// The field for one setting, with what is wrong with it, or what fixes it, underneath.
class SettingEditor : public QWidget
{
    Q_OBJECT

public:
    explicit SettingEditor(const app::SettingSpec &spec);

    const app::SettingSpec &spec() const { return m_spec; }
    /// A check box is its own label.
    bool needsLabel() const { return m_check == nullptr; }

    /// Keeps what the user has typed.
    void setStored(const app::SettingValue &value);
    void revert();
    /// Something wrong that only trying it could show.
    void setTrouble(const QString &trouble);

    bool isEdited() const;
    bool isValid() const;
    /// Nothing, to go back to the default.
    std::optional<QString> valueToSave() const;

signals:
    void edited();
    /// The user wants to do without the flag or variable that fixes it.
    void overrideRequested();

private:
    QWidget *makeField();
    QString text() const;
    void browse();
    void annotate();
    static QString labelOf(const QString &choice);

    const app::SettingSpec &m_spec;
    app::SettingValue m_stored;
    QString m_shown; ///< What the field said before the user touched it.
    QString m_trouble;
    QLineEdit *m_line = nullptr;
    QComboBox *m_choice = nullptr;
    QCheckBox *m_check = nullptr;
    QPushButton *m_browse = nullptr;
    QPushButton *m_override;
    Label *m_note;
};

} // namespace ui
