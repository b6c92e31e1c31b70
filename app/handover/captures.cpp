#include "app/handover/captures.h"

#include "app/rea/tools/tool_classes.h"

namespace app {

bool isCapture(const JournalEntry &row)
{
    return row.reachesOut ? *row.reachesOut : rea::mayReachOut(row.tool);
}

bridge::Result<Captures> Captures::in(CaseSource &source)
{
    Captures found;
    found.m_isOn = true;
    const auto look = [&found, &source](const JournalEntry &row) {
        if (row.reachesOut)
            found.m_reachesOut[row.tool] |= *row.reachesOut;
        if (source.isCited(row))
            found.m_citedRecords.insert(row.evidenceId.toUtf8());
        else if (!row.evidenceId.isEmpty() && isCapture(row))
            found.m_records.insert(row.evidenceId.toUtf8());
        return bridge::Result<>();
    };
    return source.forEachRow(look).map([&found] {
        found.m_records -= found.m_citedRecords;
        return found;
    });
}

bool Captures::withholds(const JournalEntry &row, QByteArrayView json) const
{
    return m_isOn
           && (isCapture(row) || m_records.contains(row.evidenceId.toUtf8())
               || namesWithheld(json));
}

bool Captures::withholds(const rea::Record &record)
{
    if (!m_isOn || m_citedRecords.contains(record.info.id))
        return false;
    const QString tool = QString::fromUtf8(record.info.operation);
    if (m_reachesOut.value(tool, rea::mayReachOut(tool)) || namesWithheld(record.text))
        m_records.insert(record.info.id);
    return m_records.contains(record.info.id);
}

bool Captures::namesWithheld(QByteArrayView json) const
{
    const QByteArrayList named =
        m_records.isEmpty() ? QByteArrayList()
                            : rea::evidenceIdsIn(json, std::numeric_limits<qsizetype>::max());
    return std::any_of(named.begin(), named.end(),
                       [this](const QByteArray &id) { return m_records.contains(id); });
}

} // namespace app
