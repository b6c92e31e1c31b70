#pragma once

#include "app/host/backend.h"
#include "app/journal/notes.h"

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
    /// `sample` is the path of the one to begin with, or is empty.
    void callTool(const QString &caseName, const QString &sample = {});

    /// Opens a window with the result of a row of the journal.
    void showResult(qint64 id);
    void addNote(const QString &caseName, const QList<qint64> &cites = {});
    void editNote(const app::Note &note);
    void removeNote(const app::Note &note);

signals:
    /// Emitted when the cases, or the saved state of one, may have changed.
    void changed();
    void noteStored(const app::Note &note);

private:
    void fetchToken(const QString &name, bool rotate);
    void reportUnsaved(app::Task<app::Saved> task);

    Services &m_services;
    Commands &m_commands;
};

} // namespace ui
