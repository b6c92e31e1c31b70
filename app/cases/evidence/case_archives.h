#pragma once

#include "app/cases/evidence/case_archive.h"

#include <map>

namespace app {

/// The archives of all the cases that this process has used. Each is made when it is first asked
/// for, and lives as long as this object. Any thread may call these functions.
class CaseArchives : public QObject
{
    Q_OBJECT

public:
    explicit CaseArchives(QString casesFolder)
        : m_folder(std::move(casesFolder))
    {
    }

    CaseArchive &of(const QString &caseName);
    /// Says why each case whose files can't be written just now fails, by the case's name.
    QMap<QString, bridge::Text> problems() const;
    /// Finishes when every archive has stored what it has, or has failed to.
    QFuture<bool> flush(QObject *context) const;

signals:
    void problemsChanged();
    void storedRecords(const QString &caseName);
    void lost(const QString &caseName, const bridge::Text &loss);

private:
    const QString m_folder;
    mutable std::mutex m_mutex;
    std::map<QString, std::unique_ptr<CaseArchive>> m_archives;
};

} // namespace app
