#pragma once

#include "app/core/finding.h"
#include "bridge/http/refusal_report.h"

#include <QObject>

namespace app {

/// Keeps the HTTP requests that were recently refused, grouped by client and likely cause.
class RecentRefusals : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::RecentRefusals)

public:
    struct Entry
    {
        Finding finding; ///< Its title is the client's user agent.
        QString cause;
        int count = 0;
        QDateTime last;
    };

    using QObject::QObject;

    void add(const bridge::RefusalReport &report);
    void clear();

    /// Returns the entries, the latest first.
    const QList<Entry> &entries() const { return m_entries; }

signals:
    void changed();
    /// Emitted for each refusal that is added, with the entry that counts it.
    void refusalAdded(const app::RecentRefusals::Entry &entry);

private:
    static std::optional<Finding> explain(const bridge::RefusalReport &report);
    static Finding explainToken(bridge::TokenFault fault);

    QList<Entry> m_entries;
};

} // namespace app
