#pragma once

#include "support/stdio_client.h"
#include <QDir>

/// Settings that give the demo server the target and Evidence tools of this REA version.
Variables withReaTools(const QString &version = "6.10.1", Variables more = {});

/// Adds a case whose folder holds a file named "sample", and returns that folder.
QString addCase(const Sandbox &box, const QString &name = "one", const Variables &keys = {});
/// Runs a command that must succeed, and returns its JSON.
QJsonValue report(const Sandbox &box, const QStringList &words);
/// One member of each row, as text.
QStringList column(const QJsonValue &rows, const QString &key);
QString lastRowId(const Sandbox &box);
/// Waits until the live sessions are in these states, in any order.
bool statesBecome(const Sandbox &box, QStringList states);
/// Waits until a row of `sessions --all` has ended, and returns the first such row.
QJsonValue endedRow(const Sandbox &box);
/// The subjects of the Evidence that a case has saved, sorted. `flags` go to `case evidence`.
QStringList savedSubjects(const Sandbox &box, const QString &name = "one",
                          const QStringList &flags = {});
/// The result in the structured reply of an analysis, from any version of REA.
QJsonValue resultIn(const QJsonValue &content);

/// Puts the files that commit 6a071fa wrote for the case "one" in the place of that case's. They
/// hold the subjects "first", "second" and "side by side", an unknown, a discarded file and a
/// failed save.
void plantFirstFormat(const Sandbox &box);

/// Puts the journal that commit 6a071fa wrote for the case "one" in the place of the journal, and
/// the Evidence of its one analysis into that case. Returns the rows as that commit printed them.
QJsonArray plantFirstJournal(const Sandbox &box);

/// Makes a folder a git repository with all its files, and adds a worktree of it at `place`.
QString addWorktree(const Sandbox &box, const QString &folder, const QString &place);

/// A connector that has been through its handshake.
struct TestChat : StdioClient
{
    TestChat(const Sandbox &box, const QString &folder, const QStringList &flags = {})
        : StdioClient(box, flags, folder)
    {
        shakeHands();
    }

    qint64 pid() { return call("whoami")["pid"].toInteger(); }
    QString variable(const QString &name);
    QString target() { return call("binary_session")["result"]["path"].toString(); }
    void open(const QString &path)
    {
        REQUIRE(call("open_binary", {{"path", path}})["result"].isObject());
    }
    /// The text of the sample that REA's engine has imported, and then its comments.
    QString code();
    /// The message of the error with which this call is refused. It is empty if the call is run.
    QString refusal(const QString &tool = "whoami", const QJsonObject &arguments = {});
    /// The methods of the requests that its REA has been sent, or for a tool call its tool.
    QStringList seen();
    void leave()
    {
        process.closeWriteChannel();
        exitCode();
    }
    /// Returns the id of the new record.
    QString analyze(const QString &subject, QJsonObject more = {});
    /// The subjects of the Evidence that it gets when it asks for all, sorted.
    QStringList subjects();
    /// Starts a call that runs until the file `until` exists, and waits until REA is in it.
    void begin(const QString &tool, const QJsonValue &id, const QString &until);
};

/// A host with the case "one", whose files "sample" and "other" hold "one" and "two".
struct TwoSamples : TestHost
{
    explicit TwoSamples(const Variables &variables = {}, const QString &version = "6.10.1")
        : TestHost(withReaTools(version, variables))
        , folder(addCase(*this))
    {
        writeFile(folder + "/other", "two");
    }

    QJsonValue shown(const QString &name = "one") const
    {
        return report(*this, {"case", "show", name});
    }
    /// How many REAs have been started.
    qsizetype started() const { return QDir(path()).entryList({"*.started"}).size(); }
    /// The live row that shows the REA with this process id.
    QJsonValue rowOf(qint64 pid) const;

    QString folder;
};

/// An HTTP client at a case's URL.
struct CaseOverHttp
{
    explicit CaseOverHttp(const Sandbox &box)
        : endpoint(box.endpoint)
    {
        HttpClient opened = request("POST", initialize());
        REQUIRE(opened.status() == 200);
        id = opened.header("mcp-session-id");
    }

    HttpClient request(const QByteArray &method, const QByteArray &body = {}) const
    {
        Headers headers{{"accept", method == "GET" ? "text/event-stream" : "application/json"}};
        if (!id.isEmpty())
            headers.insert("mcp-session-id", id);
        return endpoint.request(method + " /mcp/cases/one", body, headers);
    }

    qint64 pid() const
    {
        return request("POST", toolCall("whoami", 1))
            .json()["result"]["structuredContent"]["pid"]
            .toInteger();
    }

    Endpoint endpoint;
    QByteArray id;
};
