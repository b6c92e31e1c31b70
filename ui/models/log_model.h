#pragma once

#include "bridge/log/log_entry.h"

#include <QAbstractTableModel>
#include <QTimer>

#include <deque>

namespace bridge {
class Log;
} // namespace bridge

namespace ui {

/// The latest lines of the log that pass a filter. It takes new ones in batches, and filters by
/// itself, as a proxy model is slow to drop the oldest of so many rows.
class LogModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Section { Time, Level, Source, Session, Message, SectionCount };
    enum class Origin { Any, Bridge, Rea };

    static constexpr size_t mostLines = 100'000;

    struct Filter
    {
        bridge::LogLevel least = bridge::LogLevel::Debug;
        Origin origin = Origin::Any;
        QString session;
        QString text;
    };

    explicit LogModel(const bridge::Log &log, QObject *parent = nullptr);

    void setFilter(const Filter &filter);
    /// Lines that come meanwhile are shown afterwards.
    void setPaused(bool paused);
    bool isPaused() const { return m_paused; }
    /// Before the filter.
    qsizetype lineCount() const { return std::ssize(m_lines.all); }
    /// A whole row, for the clipboard or a file.
    QString lineAt(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void linesTaken();

private:
    struct Line
    {
        qint64 time = 0;
        bridge::LogLevel level = bridge::LogLevel::Info;
        Origin origin = Origin::Bridge;
        QString session;
        QString text;
    };

    /// Bounded in lines and in text.
    struct Lines
    {
        std::deque<Line> all;
        qsizetype characters = 0;

        void push(Line line);
        void pop();
        /// How many of the oldest are over the bounds.
        size_t excess() const;
    };

    void fetch();
    void dropOldest(size_t count);
    bool passes(const Line &line) const;
    static QString cellOf(const Line &line, int section);

    const bridge::Log &m_log;
    quint64 m_fetched = 0;
    Lines m_lines;
    Lines m_held;
    std::deque<const Line *> m_shown; ///< A deque's elements stay put as its ends change.
    Filter m_filter;
    bool m_paused = false;
    QTimer m_nextFetch;
};

} // namespace ui
