#pragma once

#include "bridge/model/session_info.h"

#include <QCoreApplication>

namespace app {

/// Says which session is meant, so that two sessions of one client can be told apart wherever they
/// are shown. Each result is plain text, and is empty if the session has no such thing.
class SessionText
{
    Q_DECLARE_TR_FUNCTIONS(app::SessionText)

public:
    /// Returns the client's name, with the id that the command line takes.
    static QString name(const bridge::SessionInfo &session);
    /// Returns the session's case, or else its folder.
    static QString place(const bridge::SessionInfo &session);
    /// Names the other sessions that use its REA. It is empty if there are none.
    static QString sharing(const bridge::SessionInfo &session);
    /// Returns the start of the SHA-256 of the target that the session has open.
    static QString shortHash(const bridge::SessionInfo &session);
    /// Returns the target's path and short hash.
    static QString target(const bridge::SessionInfo &session);
    /// Returns the name, the place and the target's file name on one short line.
    static QString summary(const bridge::SessionInfo &session);
    /// Returns a line each for the id, the case, the folder and the target.
    static QStringList facts(const bridge::SessionInfo &session);

    /// Returns a path in which the user's home folder is written as "~". A very long one loses its
    /// middle.
    static QString shortPath(const QString &path);
    /// Like `shortPath`, but the path stays whole and isn't escaped.
    static QString fromHome(const QString &path);
    /// Joins the parts that aren't empty with dots.
    static QString dotted(QStringList parts);
};

} // namespace app
