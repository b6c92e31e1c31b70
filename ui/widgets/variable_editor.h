#pragma once

#include "app/rea/launch/variables.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QLineEdit;
class QListWidget;

namespace ui {

class Label;

/// The field for one of REA's variables, with what is wrong with it underneath.
class VariableEditor : public QWidget
{
    Q_OBJECT

public:
    explicit VariableEditor(app::rea::Variable variable);

    /// Whether the form must add a label. The check box of a known variable has its own text.
    bool needsLabel() const { return !m_check || m_variable.label.isEmpty(); }

    /// Sets the stored value, and shows it unless that would overwrite the user's edit. `inherited`
    /// is what REA gets when no value is stored.
    void setStored(const std::optional<QString> &stored, const QString &inherited);
    bool isStored() const { return m_stored.has_value(); }
    /// Sets REA's version, which is empty while it is unknown.
    void setReaVersion(const QString &version);
    bool isReadByRea() const { return m_variable.isReadBy(m_reaVersion); }
    void revert();
    /// Fills in a value as if the user had typed it, and marks it as a proposal.
    void propose(const QString &value);
    bool isProposed() const { return m_isProposed; }

    /// Whether the field is a check box that is ticked.
    bool isTicked() const;
    /// Whether REA would refuse the value that the field shows.
    bool isRefused() const;

    bool isEdited() const { return text() != m_initialText; }
    /// Returns the value to save, or nothing if the variable should be removed from the settings.
    std::optional<QString> valueToSave() const;

signals:
    void edited();

private:
    QWidget *makeField(QHBoxLayout *row);
    QWidget *makeRootList(QHBoxLayout *row);
    QString text() const;
    void setText(const QString &text);
    void updateNote();

    app::rea::Variable m_variable;
    std::optional<QString> m_stored;
    QString m_inherited;
    QString m_reaVersion;
    QString m_initialText; ///< What the field said before the user touched it.
    bool m_isProposed = false;
    QLineEdit *m_line = nullptr;
    QComboBox *m_choice = nullptr;
    QCheckBox *m_check = nullptr;
    QListWidget *m_roots = nullptr;
    Label *m_note;
};

} // namespace ui
