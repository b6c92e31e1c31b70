#pragma once

#include "bridge/session/session_info.h"

#include <QCoreApplication>

class QJsonObject;

namespace app {

/// Sessions and calls in a person's words. The results are plain text on one line.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(app::Wording)

public:
    /// Shows control characters, and those that reorder text, as escapes.
    static QString visible(const QString &text);

    static QString client(const bridge::SessionInfo &session);
    /// The open target's name, if there is one.
    static QString target(const bridge::SessionInfo &session);
    static QString state(bridge::SessionState state);
    static QString transport(bridge::Transport transport);
    /// The current call with its progress, or else the state.
    static QString activity(const bridge::SessionInfo &session);
    /// Why it ended, with REA's exit where that was the reason.
    static QString ending(const bridge::SessionInfo &session);
    static QString exit(const bridge::ExitStatus &status);
    static QString outcome(const bridge::CallInfo &call);
    /// Its name and progress.
    static QString call(const bridge::CallInfo &call);
    static QString progress(const bridge::CallInfo &call);
    /// A log line's message, and after it the fields that aren't ids.
    static QString logText(const QString &message, const QJsonObject &fields);

    static QString duration(std::chrono::seconds time);
    /// Finer, for calls.
    static QString shortDuration(std::chrono::milliseconds time);
    static QString bytes(qint64 count);
    static QString percent(double value);
};

} // namespace app
