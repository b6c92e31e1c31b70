#pragma once

#include "app/core/visible_text.h"
#include "bridge/model/session_info.h"

#include <QCoreApplication>

class QJsonObject;

namespace app {

/// Describes sessions and calls for a person to read. Each result is plain text on one line.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(app::Wording)

public:
    static QString escaped(const QString &text) { return visibleText(text); }
    /// Like `escaped`, but a text of more than `longest` characters loses its middle, because a
    /// name's start and its extension both matter.
    static QString shortened(const QString &text, qsizetype longest);

    static QString client(const bridge::SessionInfo &session);
    /// Returns the name of the target that the session has open, if it has one.
    static QString target(const bridge::SessionInfo &session);
    /// Returns a file's name with the start of its SHA-256.
    static QString sample(const QString &path, const QString &hash);
    static QString state(bridge::SessionState state);
    static QString transport(bridge::Transport transport);
    /// Returns the session's current call with its progress, or else the session's state.
    static QString activity(const bridge::SessionInfo &session);
    /// Says why the session ended. If REA's exit was the reason, it says how REA exited.
    static QString ending(const bridge::SessionInfo &session);
    static QString exit(const bridge::ExitStatus &status);
    static QString outcome(const bridge::CallInfo &call);
    /// Turns one of REA's codes, such as "provider_missing", into words.
    static QString code(const QString &code);
    /// Returns the call's name and progress.
    static QString call(const bridge::CallInfo &call);
    static QString progress(const bridge::CallInfo &call);
    /// Returns a log line's message, followed by its fields other than the ids and the source.
    static QString logText(const QString &message, const QJsonObject &fields);
    /// Returns a line of REA's stderr. One of REA's JSON log records becomes its time, level and
    /// message, and its stack trace follows on further lines.
    static QString errorLine(const QString &line);

    /// Returns the local time of day, after the date unless that is today.
    static QString moment(const QDateTime &time);
    static QString duration(std::chrono::seconds time);
    /// Like `duration`, but more precise below ten seconds. It is used for calls.
    static QString shortDuration(std::chrono::milliseconds time);
    static QString bytes(qint64 count);
    static QString percent(double value);

private:
    /// Says why the guard kept a call from REA.
    static QString denial(const QString &code);
};

} // namespace app
