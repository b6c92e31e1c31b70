#pragma once

#include "support/mcp_client.h"

#include <QProcess>
#include <QTemporaryDir>

/// Environment variables. A name without the REA_BRIDGE_ prefix gets it, unless it starts with "$".
using Variables = QMap<QString, QString>;

struct CommandResult
{
    int code = -1;
    QString out;
    QString err;

    QJsonValue json() const { return parseJson(out.toUtf8()); }
};

/// A scratch home folder, and an environment that reaches nothing of the user's.
class Sandbox
{
public:
    explicit Sandbox(const Variables &variables = {});

    void set(const Variables &variables);
    QString path(const QString &name = {}) const { return m_home.filePath(name); }
    CommandResult run(const QString &program, const QStringList &arguments) const;
    CommandResult cli(const QStringList &arguments) const;
    /// How many demo servers have noted "started", "eof", "clean" or "released".
    qsizetype notes(const QString &name) const;

    Endpoint endpoint;
    QProcessEnvironment environment;

private:
    static QString homeTemplate();
    /// The variables that this OS needs, with the user's folders replaced by ours.
    Variables systemVariables() const;

    QTemporaryDir m_home;
};

/// A real `rea-bridge serve` in front of the demo server.
class TestHost : public Sandbox
{
    Q_DISABLE_COPY_MOVE(TestHost)

public:
    enum class Start { Now, Later };

    explicit TestHost(const Variables &variables = {}, Start when = Start::Now);
    ~TestHost();

    void start(const QStringList &flags = {});
    /// Doesn't wait for it to listen.
    void launch(const QString &program, const QStringList &arguments = {});
    bool listens() const { return !HttpClient(endpoint.port).isClosed(); }
    /// On Windows, each signal is a request to close the host's windows, as taskkill makes it.
    void signal(int number) const;
    /// Waits for it to exit.
    int exitCode();
    void restart();

    QList<QJsonObject> log() const;
    /// Waits for a line with these fields. Empty if none comes.
    QJsonObject logged(const QJsonObject &fields) const;

    QProcess process;
};
