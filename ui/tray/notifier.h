#pragma once

#include <QObject>

namespace ui {

/// Shows desktop notifications, with or without a tray. Each one is plain text, and replaces the
/// one before.
class Notifier : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    void show(const QString &title, const QString &text);

signals:
    void clicked();
    /// Emitted when the desktop has no service that could show the notification.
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
