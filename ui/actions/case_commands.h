#pragma once

#include "app/host/backend.h"

namespace ui {

class Commands;
struct Services;

/// What the tray and the window can do to a case.
class CaseCommands : public QObject
{
    Q_OBJECT

public:
    CaseCommands(Services &services, Commands &commands);

    /// Returns the cases that the host has applied.
    app::Cases applied() const;

    /// Opens the dialog for a new case, with this folder filled in.
    void add(const QString &folder = {});
    /// An empty name chooses none.
    void use(const QString &name);
    /// Asks where to, and saves the case's Evidence, or that of an earlier `era`.
    void saveEvidence(const QString &name, std::optional<qint64> era);
    void reset(const QString &name);
    void remove(const QString &name);
    void copyUrl(const QString &name);
    void copyToken(const QString &name);
    void rotateToken(const QString &name);
    void callTool(const QString &caseName);

signals:
    /// Emitted when the cases, or the saved state of one, may have changed.
    void changed();

private:
    void fetchToken(const QString &name, bool rotate);
    void reportUnsaved(app::Task<app::Saved> task);

    Services &m_services;
    Commands &m_commands;
};

} // namespace ui
