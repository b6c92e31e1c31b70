#pragma once

#include "bridge/log/log_entry.h"
#include "bridge/log/log_output.h"
#include "bridge/log/redactor.h"

#include <QMutex>
#include <QObject>

#include <atomic>
#include <deque>

namespace bridge {

/// Redacts each entry, writes it out and keeps a bounded history. Any thread may call it.
class Log : public QObject
{
    Q_OBJECT

public:
    explicit Log(QString service, QObject *parent = nullptr);

    void addOutput(LogOutput::Writer writer);
    void addSecret(const QString &secret);
    /// See `Redactor::addDigest`.
    void addDigest(const QByteArray &digest);
    void setLevel(LogLevel level) { m_level = level; }
    bool wants(LogLevel level) const { return level >= m_level; }
    const QString &service() const { return m_service; }

    void write(LogLevel level, const QString &message, QJsonObject fields = {});
    /// Returns `text` as it would appear in the log: redacted, and cut to the size limit.
    QString redacted(const QString &text) const;

    /// Returns a redactor that knows the secrets that the log knows now.
    Redactor redactor() const;

    /// Returns the entries in the history that came after the one with this sequence number.
    QList<LogEntry> since(quint64 sequence) const;

signals:
    /// Emitted on the log's own thread, once for any number of new entries.
    void entriesAdded();

private:
    struct Output
    {
        std::unique_ptr<LogOutput> queue;
        qint64 dropped = 0;
    };

    QString clean(const QString &text) const;
    void send(Output &output, const LogEntry &entry, const QByteArray &line) const;
    void remember(const LogEntry &entry);

    const QString m_service;
    std::atomic<LogLevel> m_level = LogLevel::Info;
    std::atomic<bool> m_signalDue = false;

    mutable QMutex m_mutex;
    Redactor m_redactor;
    std::vector<Output> m_outputs;
    std::deque<LogEntry> m_history;
    qsizetype m_historyCharacters = 0;
    quint64 m_sequence = 0;
};

} // namespace bridge
