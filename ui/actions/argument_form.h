#pragma once

#include "bridge/base/result.h"

#include <QJsonObject>
#include <QWidget>

class QComboBox;
class QLineEdit;

namespace ui {

/// A field for each argument that a tool's schema names, and one for any others as JSON.
class ArgumentForm : public QWidget
{
    Q_OBJECT

public:
    /// `tool` is its entry in REA's list, and is empty if the list lacks it.
    explicit ArgumentForm(const QJsonObject &tool);

    /// An empty field gives no argument.
    bridge::Result<QJsonObject> arguments() const;

private:
    struct Field
    {
        QString name;
        bool isText = false; ///< What is typed is the value itself, and not its JSON.
        QLineEdit *line = nullptr;
        QComboBox *choice = nullptr;
    };

    QWidget *addField(const QString &name, const QJsonObject &schema);

    QList<Field> m_fields;
    QLineEdit *m_others;
};

} // namespace ui
