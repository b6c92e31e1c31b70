#pragma once

#include <QWidget>

class QPushButton;

namespace app {
class HostOperations;
} // namespace app

namespace ui {

class Commands;

/// Shows the token, masked until the user reveals it, with the buttons that copy and rotate it.
class TokenField : public QWidget
{
    Q_OBJECT

public:
    TokenField(const app::HostOperations &host, Commands &commands);

protected:
    /// Masks the token again.
    void hideEvent(QHideEvent *event) override;

private:
    QPushButton *m_reveal;
};

} // namespace ui
