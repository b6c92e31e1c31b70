#pragma once

#include <QWidget>

class QPushButton;

namespace app {
class TokenService;
} // namespace app

namespace ui {

class Commands;

/// The token, masked unless asked for, with the buttons that copy and rotate it.
class TokenField : public QWidget
{
    Q_OBJECT

public:
    TokenField(app::TokenService &token, Commands &commands);

protected:
    /// Masks it again.
    void hideEvent(QHideEvent *event) override;

private:
    QPushButton *m_reveal;
};

} // namespace ui
