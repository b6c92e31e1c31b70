#pragma once

#include "support/test_host.h"

#include <QRandomGenerator>

#include <map>

/// One session's client in the soak. It does something random at each step, and keeps the books:
/// every session numbers its requests from 1, and marks them, so a stray reply shows.
class SoakClient
{
    Q_DISABLE_COPY_MOVE(SoakClient)

public:
    /// How often each thing was done, over all clients.
    using Tally = QMap<QString, int>;

    static std::unique_ptr<SoakClient> overHttp(const TestHost &host, quint32 seed, Tally &tally);
    static std::unique_ptr<SoakClient> overConnector(const TestHost &host, quint32 seed,
                                                     Tally &tally);

    SoakClient(const TestHost &host, quint32 seed, Tally &tally);
    virtual ~SoakClient() = default;

    /// False once it has ended its session, and checked that each request had one outcome.
    bool step();

protected:
    struct Request
    {
        QString tool;
        QJsonObject arguments;
        QJsonValue result;
        bool isAnswered = false;
        bool isSettled = false; ///< Answered, or known never to be.
        bool isCancelled = false;
    };

    /// Sends a request, and leaves its reply unread.
    virtual void send(int id, const QByteArray &message) = 0;
    virtual void notify(const QByteArray &message) = 0;
    /// Reads until that request is settled.
    virtual void collect(int id) = 0;
    /// Does something to the connection, in the middle of that request.
    virtual void disturb(int id) = 0;
    virtual QString sessionId() = 0;
    /// Ends the session from the client's side, or tidies up after another has ended it.
    virtual void leave() = 0;

    int call(const QString &tool, const QJsonObject &arguments = {});
    void hear(const QJsonValue &message);
    void collectAll();
    bool chance(int percent) { return m_random.bounded(100) < percent; }
    void count(const QString &what) { ++m_tally[what]; }

    const TestHost &m_host;
    const QString m_mark;
    std::map<int, Request> m_requests;
    QString m_ending; ///< What the errors of an ended session must say. Empty while it lives.

private:
    int echo(int padding);
    void cancelOne();
    void end();

    QRandomGenerator m_random;
    Tally &m_tally;
};
