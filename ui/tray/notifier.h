#pragma once

#include <QObject>

namespace ui {

/// Desktop notifications, with or without a tray. Each replaces the last, and is plain text.
class Notifier : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    void show(const QString &title, const QString &text);

signals:
    void clicked();
    /// The desktop has no service that could show it.
    void unavailable(const QString &title, const QString &text);

private slots:
    void onAction(uint id)
    {
        if (id == m_id)
            emit clicked();
    }

private:
    void send(const QString &title, const QString &body);

    uint m_id = 0;
};

} // namespace ui
