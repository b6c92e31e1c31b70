#pragma once

#include <QWidget>

namespace ui {

class Commands;
class Status;
struct Services;

/// The top of the window. It says what state the bridge is in, and has a button for each thing that
/// needs the user just now.
class StatusHeader : public QWidget
{
    Q_OBJECT

public:
    StatusHeader(Services &services, const Status &status, Commands &commands);
};

} // namespace ui
