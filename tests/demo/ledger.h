#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

#include <mutex>

namespace demo {

/// Whether $DEMO_REA is a version of REA 3. Any other behaves as REA 6.
bool isRea3();
QJsonObject refusal(const QString &code, const QString &message, const QJsonObject &details = {});

/// The Evidence that the demo server retains. Its records, unknowns, bundles and limits are those
/// of REA's `EvidenceLedger` and `evidenceBundle.ts`. Any thread may use it.
class Ledger
{
public:
    /// Adds a record, and returns it. `target` is the open one, if there is any.
    QJsonObject record(const QString &operation, const QJsonObject &parameters,
                       const QJsonValue &result, const QJsonObject &target,
                       const QJsonArray &links = {});
    /// Adds the next revision of the unknown with this question, and returns it. It is empty if the
    /// latest one isn't `expected`, which is 0 for a new unknown.
    QJsonObject revise(const QString &question, int expected, const QJsonArray &supporting);
    /// Returns an empty object if it has no such record.
    QJsonObject find(const QString &id);
    QJsonArray latestRevisions();
    QJsonObject bundle();
    /// Merges a bundle, and returns the tool's result or its refusal.
    QJsonObject import(const QJsonObject &bundle);
    void clear();

private:
    std::recursive_mutex m_mutex;
    QMap<QString, QJsonObject> m_records;
    QMap<QString, QList<QJsonObject>> m_histories; ///< By the ids of the unknowns.
};

Ledger &ledger();

} // namespace demo
