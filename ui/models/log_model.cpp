#include "ui/models/log_model.h"

#include "app/present/wording.h"
#include "app/rea/observing/log_line.h"
#include "bridge/base/find_text.h"
#include "bridge/log/log.h"
#include "bridge/model/session_info.h"
#include "ui/models/roles.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::LogLevel;

namespace ui {

void LogModel::Lines::push(Line line)
{
    characters += line.text.size();
    all.push_back(std::move(line));
}

void LogModel::Lines::pop()
{
    characters -= all.front().text.size();
    all.pop_front();
}

size_t LogModel::Lines::excess() const
{
    constexpr qsizetype maxCharacters = 24'000'000;
    size_t count = 0;
    for (qsizetype left = characters; all.size() - count > maxLines || left > maxCharacters;)
        left -= all[count++].text.size();
    return count;
}

LogModel::LogModel(const bridge::Log &log, QObject *parent)
    : QAbstractTableModel(parent)
    , m_log(log)
{
    m_nextFetch.setSingleShot(true);
    m_nextFetch.callOnTimeout(this, &LogModel::fetch);
    connect(&log, &bridge::Log::entriesAdded, this, [this] {
        if (!m_nextFetch.isActive())
            m_nextFetch.start(100ms);
    });
    fetch();
}

void LogModel::setFilter(const Filter &filter)
{
    beginResetModel();
    m_filter = filter;
    m_shown.clear();
    for (const Line &line : m_lines.all) {
        if (passes(line))
            m_shown.push_back(&line);
    }
    endResetModel();
}

void LogModel::setPaused(bool paused)
{
    m_paused = paused;
    fetch();
}

QString LogModel::lineAt(int row) const
{
    const Line &line = *m_shown.at(row);
    QStringList words{QDateTime::fromMSecsSinceEpoch(line.time).toString(Qt::ISODateWithMs)};
    for (const int section : {Level, Source, Session, Message})
        words.append(cellOf(line, section));
    return words.join(u'\t');
}

int LogModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int LogModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : SectionCount;
}

QVariant LogModel::data(const QModelIndex &index, int role) const
{
    constexpr qsizetype maxCellLength = 400;
    if (!index.isValid())
        return {};
    const Line &line = *m_shown.at(index.row());
    if (role == Qt::DisplayRole)
        return cellOf(line, index.column()).left(maxCellLength);
    if (role != ToneRole)
        return {};
    static constexpr std::array tones{Tone::Muted, Tone::Normal, Tone::Warning, Tone::Bad};
    const bool showsLevel = index.column() == Level || index.column() == Message;
    return static_cast<int>(showsLevel ? tones.at(static_cast<size_t>(line.level)) : Tone::Muted);
}

QVariant LogModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Time"), tr("Level"), tr("Source"), tr("Session"), tr("Message")}.value(
        section);
}

void LogModel::fetch()
{
    for (const bridge::LogEntry &logged : m_log.since(m_fetched)) {
        const bridge::LogEntry entry = app::rea::unwrapped(logged);
        m_fetched = entry.sequence;
        m_pendingLines.push(
            {entry.time.toMSecsSinceEpoch(), entry.level,
             entry.fields[u"source"].toString() == u"rea" ? Origin::Rea : Origin::Bridge,
             bridge::shortIdOf(entry.fields[u"session_id"].toString()),
             app::Wording::logText(entry.message, entry.fields)});
    }
    for (size_t left = m_pendingLines.excess(); left > 0; --left)
        m_pendingLines.pop();
    if (m_paused || m_pendingLines.all.empty())
        return;

    std::vector<const Line *> passing;
    for (Line &line : std::exchange(m_pendingLines, {}).all) {
        m_lines.push(std::move(line));
        if (passes(m_lines.all.back()))
            passing.push_back(&m_lines.all.back());
    }
    if (!passing.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(passing.size()) - 1);
        m_shown.insert(m_shown.end(), passing.begin(), passing.end());
        endInsertRows();
    }
    dropOldest(m_lines.excess());
    emit linesAdded();
}

void LogModel::dropOldest(size_t count)
{
    int shown = 0;
    for (size_t at = 0; at < count; ++at)
        shown += shown < rowCount() && m_shown[shown] == &m_lines.all[at] ? 1 : 0;
    if (shown > 0) {
        beginRemoveRows({}, 0, shown - 1);
        m_shown.erase(m_shown.begin(), m_shown.begin() + shown);
        endRemoveRows();
    }
    for (; count > 0; --count)
        m_lines.pop();
}

bool LogModel::passes(const Line &line) const
{
    return line.level >= m_filter.minLevel
           && (m_filter.origin == Origin::Any || m_filter.origin == line.origin)
           && (m_filter.session.isEmpty() || m_filter.session == line.session)
           && bridge::holdsText(line.text, m_filter.text);
}

QString LogModel::cellOf(const Line &line, int section)
{
    switch (section) {
    case Time:
        return QDateTime::fromMSecsSinceEpoch(line.time).time().toString(Qt::ISODateWithMs);
    case Level:
        return nameOf(line.level);
    case Source:
        return line.origin == Origin::Rea ? u"REA"_s : tr("Bridge");
    case Session:
        return line.session;
    default:
        return line.text;
    }
}

} // namespace ui
