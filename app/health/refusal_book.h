#pragma once

#include "app/core/finding.h"
#include "bridge/http/refusal_report.h"

#include <QObject>

namespace app {

/// Recent refusals by client and likely cause.
class RefusalBook : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::RefusalBook)

public:
    struct Entry
    {
        Finding finding; ///< Titled with the client.
        QString cause;
        int count = 0;
        QDateTime last;
    };

    using QObject::QObject;

    void add(const bridge::RefusalReport &report);
    void clear();

    /// The latest first.
    const QList<Entry> &entries() const { return m_entries; }

signals:
    void changed();
    void noted(const app::RefusalBook::Entry &entry);

private:
    static std::optional<Finding> explain(const bridge::RefusalReport &report);
    static Finding explainToken(bridge::TokenFault fault);

    QList<Entry> m_entries;
};

} // namespace app
