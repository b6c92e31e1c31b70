#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace ui {

/// Edits a number of seconds as a number and its unit, so that it reads "4 hours".
class DurationField : public QWidget
{
    Q_OBJECT

public:
    explicit DurationField(const QString &accessibleName);

    QLineEdit *number() const { return m_number; }
    /// Returns the seconds as the settings spell them, or what was typed if that is no number.
    QString text() const;
    /// `fallback` is shown greyed out while `seconds` is empty.
    void setText(const QString &seconds, const QString &fallback = {});

signals:
    void changed();

private:
    QLineEdit *m_number;
    QComboBox *m_unit;
};

} // namespace ui
