#pragma once

#include "app/handover/case_source.h"

#include <QSet>

namespace app {

/// Whether a row is about a tool that runs a program or uses the network.
bool isCapture(const JournalEntry &row);

/// Says which results and records must stay out of a package because they are *captures*: what a
/// tool in the class @run or @network has seen, which can hold credentials. Whatever names a
/// capture's Evidence may quote it, and so counts as one. What a note cites doesn't.
class Captures
{
public:
    /// One that is made without this withholds nothing. It blocks.
    static bridge::Result<Captures> in(CaseSource &source);

    /// `json` is something that is attached to a row which no note cites.
    bool withholds(const JournalEntry &row, QByteArrayView json) const;
    /// Call this for the records in the order in which they were stored, and before the rows.
    bool withholds(const rea::Record &record);

private:
    bool namesWithheld(QByteArrayView json) const;

    bool m_isOn = false;

    QSet<QByteArray> m_citedRecords;
    QSet<QByteArray> m_records;
    QHash<QString, bool> m_reachesOut; ///< What REA has said about each tool that it has described.
};

} // namespace app
