#pragma once

#include "app/text/config_text.h"
#include "bridge/process/environment.h"

#include <QJsonObject>

namespace app {

/// Where one MCP client keeps its servers, and the form in which it writes a server's entry.
struct ClientSpec
{
    /// How an HTTP entry gets the token.
    enum class Auth { NoHttp, Helper, Prompt, InFile };

    /// Another file of the user's from which the client reads servers.
    struct OtherFile
    {
        /// The path, written as in `files`. One folder may be "*", which matches every profile.
        QString place;
        /// The key that holds the table of servers, if that table isn't at the top level.
        QString parentKey;
    };

    /// The member of an entry that switches it off. `key` is empty if the client has no such
    /// member.
    struct Flag
    {
        QString key;
        bool off = false; ///< The value that switches the entry off.
    };

    QString id;
    QString name;
    /// The possible paths of the client's main file. Our entry goes into the first that exists, or
    /// else the last whose folder exists, or else the last. A path may start with "~", "CONFIG"
    /// (the OS's folder for settings), or "$VARIABLE|DEFAULT|".
    QStringList files;
    /// Replaces `files` for a client that has its own rule for finding its file.
    QString (*findFile)(const bridge::Environment &) = nullptr;
    QList<OtherFile> otherFiles;
    /// The key that lists the projects by folder. Each project may have servers of its own.
    QString projectsKey;
    QStringList projectFiles; ///< The files with servers that a project's folder may hold.
    QString table = QStringLiteral("mcpServers");
    QJsonObject stdioExtras;
    QJsonObject httpExtras;
    /// The members that an entry gets unless the user has set them, such as its time-outs.
    QJsonObject defaults;
    Auth auth = Auth::InFile;
    QString authKey = QStringLiteral("headers");
    QString urlKey = QStringLiteral("url");
    QString environmentKey = QStringLiteral("env");
    /// The key of a table inside `table`. If a file has that inner table, the servers are in it.
    QString innerTable;
    Flag flag;
    /// Paths that show that the client is installed, if any of them exists. They are for a client
    /// whose file's folder doesn't show that.
    QStringList installMarkers;
    /// REA's name for the client, used to install REA's skill. Empty if we don't know that REA has
    /// a skill for it.
    QString nameInRea;
    /// The most tools that the client accepts from all its servers, or 0 for no limit.
    int maxTools = 0;
    bool commandIsList = false; ///< Whether "command" is a list that holds the arguments too.
    /// Whether the client needs flatpak-spawn to start a program outside its sandbox.
    bool isInFlatpak = false;
    ConfigText::Format format = ConfigText::Format::Json;
    /// Adjusts a copy of this spec for a file or a table whose entries have a different form.
    void (*adjustForEntry)(ClientSpec &, const QString &file,
                           const ConfigText::Path &entry) = nullptr;

    QString file(const bridge::Environment &environment) const;
    bool isInstalled(const bridge::Environment &environment) const;
    /// Returns this spec, adjusted for the entry at this path in this file.
    ClientSpec at(const QString &file, const ConfigText::Path &entry) const;
    bool isOn(const QJsonObject &entry) const { return entry[flag.key] != flag.off; }
};

/// Expands a path that is written as in `ClientSpec::files`. Returns an empty string if the path
/// needs a variable that isn't set.
QString expandPlace(QString place, const bridge::Environment &environment);

} // namespace app
