#pragma once

#include "bridge/log/log_entry.h"

#include <QAbstractTableModel>
#include <QTimer>

#include <deque>

namespace bridge {
class Log;
} // namespace bridge

namespace ui {

/// The latest lines of the log that pass a filter. The model fetches new lines in batches. It does
/// its own filtering, because a proxy model is slow to remove the oldest of so many rows.
class LogModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Section { Time, Level, Source, Session, Message, SectionCount };
    enum class Origin { Any, Bridge, Rea };

    static constexpr size_t maxLines = 100'000;

    struct Filter
    {
        bridge::LogLevel minLevel = bridge::LogLevel::Debug;
        Origin origin = Origin::Any;
        QString session;
        QString text;
    };

    explicit LogModel(const bridge::Log &log, QObject *parent = nullptr);

    void setFilter(const Filter &filter);
    /// Pauses or resumes the model. Lines that arrive during a pause are shown when it ends.
    void setPaused(bool paused);
    bool isPaused() const { return m_paused; }
    /// Returns the number of lines, including those that the filter hides.
    qsizetype lineCount() const { return std::ssize(m_lines.all); }
    /// Returns a whole row as one line of text, for the clipboard or a file.
    QString lineAt(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void linesAdded();

private:
    struct Line
    {
        qint64 time = 0;
        bridge::LogLevel level = bridge::LogLevel::Info;
        Origin origin = Origin::Bridge;
        QString session;
        QString text;
    };

    /// A queue of lines, with limits on the number of lines and on the number of characters.
    struct Lines
    {
        std::deque<Line> all;
        qsizetype characters = 0;

        void push(Line line);
        void pop();
        /// Returns how many of the oldest lines must be removed to get within the limits.
        size_t excess() const;
    };

    void fetch();
    void dropOldest(size_t count);
    bool passes(const Line &line) const;
    static QString cellOf(const Line &line, int section);

    const bridge::Log &m_log;
    quint64 m_fetched = 0;
    Lines m_lines;
    Lines m_pendingLines;
    /// The lines of `m_lines` that pass the filter. The pointers stay valid, because a deque
    /// doesn't move its elements when it grows or shrinks at its ends.
    std::deque<const Line *> m_shown;
    Filter m_filter;
    bool m_paused = false;
    QTimer m_nextFetch;
};

} // namespace ui
