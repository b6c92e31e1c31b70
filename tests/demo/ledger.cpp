#include "ledger.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>

namespace demo {
namespace {

using Records = QMap<QString, QJsonObject>;
using Histories = QMap<QString, QList<QJsonObject>>;

QString digestOf(const QJsonObject &content)
{
    return QCryptographicHash::hash(QJsonDocument(content).toJson(), QCryptographicHash::Sha256)
        .toHex();
}

QString idOf(QJsonObject record)
{
    record.remove("evidence_id");
    return "ev_" + digestOf(record);
}

QJsonValue subjectFor(const QJsonObject &target)
{
    QJsonObject subject{{"name", QFileInfo(target["path"].toString()).fileName()},
                        {"local_path", target["path"].toString()}};
    if (!isRea3())
        subject["identity"] = target.isEmpty() ? QJsonObject{{"kind", "unknown"}}
                                               : QJsonObject{{"kind", "file"},
                                                             {"sha256", target["sha256"]},
                                                             {"format", "elf"},
                                                             {"architecture", "x86_64"}};
    else if (target.isEmpty())
        return QJsonValue::Null;
    else
        subject.insert("digest", QJsonObject{{"sha256", target["sha256"]}});
    if (isRea3()) {
        subject["format"] = "elf";
        subject["architecture"] = "x86_64";
    }
    return subject;
}

qint64 nodesIn(const QJsonValue &value)
{
    qint64 count = 1;
    for (const QJsonValue member : value.toObject())
        count += nodesIn(member);
    for (const QJsonValue element : value.toArray())
        count += nodesIn(element);
    return count;
}

QJsonObject bundleOf(const Records &records, const Histories &histories)
{
    QMap<QString, QJsonValue> artifacts;
    QMap<QString, QJsonValue> providers;
    QJsonArray all;
    for (const QJsonObject &record : records) {
        all.append(record);
        const QJsonValue subject = record["subject"];
        const QString hash = subject[isRea3() ? "digest" : "identity"]["sha256"].toString();
        if (!hash.isEmpty())
            artifacts[hash] = QJsonObject{{"digest", QJsonObject{{"sha256", hash}}},
                                          {"format", "elf"},
                                          {"architecture", "x86_64"}};
        providers[record["provider"]["id"].toString()] = record["provider"];
    }
    QJsonArray unknowns;
    for (const QList<QJsonObject> &history : histories) {
        for (const QJsonObject &revision : history)
            unknowns.append(revision);
    }
    const auto listOf = [](const QMap<QString, QJsonValue> &sorted) {
        QJsonArray list;
        for (const QJsonValue &each : sorted)
            list.append(each);
        return list;
    };
    QJsonObject bundle{{isRea3() ? "bundle_version" : "evidence_format", 2},
                       {"artifacts", listOf(artifacts)},
                       {"providers", listOf(providers)},
                       {"environments", QJsonArray()},
                       {"scenarios", QJsonArray()},
                       {"captures", QJsonArray()},
                       {"unknowns", unknowns},
                       {"records", all}};
    // This stands for a later REA, whose bundles have a list that the bridge has never heard of.
    if (qEnvironmentVariableIsSet("DEMO_NEW_LIST"))
        bundle["operations"] = all.size();
    return bundle;
}

/// Whether each unknown has all its revisions, and the records that they name.
bool areWhole(const Histories &histories, const Records &records)
{
    for (const QList<QJsonObject> &history : histories) {
        QJsonValue previous;
        for (const QJsonObject &revision : history) {
            if (revision["previous_revision_digest"]
                != std::exchange(previous, revision["revision_digest"]))
                return false;
            for (const char *list : {"supporting_evidence_ids", "mutation_evidence_ids"}) {
                const QJsonArray ids = revision[list].toArray();
                if (!std::all_of(ids.begin(), ids.end(), [&](const QJsonValue &id) {
                        return records.contains(id.toString());
                    }))
                    return false;
            }
        }
    }
    return true;
}

} // namespace

bool isRea3()
{
    return qgetenv("DEMO_REA").startsWith("3.");
}

QJsonObject refusal(const QString &code, const QString &message, const QJsonObject &details)
{
    return {{"error", QJsonObject{{"code", code}, {"message", message}, {"details", details}}}};
}

QJsonObject Ledger::record(const QString &operation, const QJsonObject &parameters,
                           const QJsonValue &result, const QJsonObject &target,
                           const QJsonArray &links)
{
    QJsonObject made{{isRea3() ? "schema_version" : "evidence_format", 2},
                     {"subject", subjectFor(target)},
                     {"provider", QJsonObject{{"id", links.isEmpty() ? "demo" : "workflow"},
                                              {"name", "Demo"},
                                              {"version", QJsonValue::Null}}},
                     {"predicate_type", "rea.analysis"},
                     {"operation", operation},
                     {"parameters", parameters},
                     {"normalized_result", result},
                     {"authority", "shipped-artifact"},
                     {"environment", QJsonValue::Null},
                     {"evidence_links", links}};
    const QString id = idOf(made);
    made["evidence_id"] = id;
    const std::lock_guard lock(m_mutex);
    return m_records[id] = made;
}

QJsonObject Ledger::revise(const QString &question, int expected, const QJsonArray &supporting)
{
    const std::lock_guard lock(m_mutex);
    const QString id = "unk_" + digestOf({{"question", question}});
    if (m_histories.value(id).size() != expected)
        return {};
    const QJsonObject last = m_histories[id].value(expected - 1);
    QJsonArray mutations = last["mutation_evidence_ids"].toArray();
    mutations.append(record("update_unknown", {{"unknown_id", id}, {"expected_revision", expected}},
                            {}, {}, supporting)
                         .value("evidence_id"));
    QJsonObject revision{
        {"unknown_id", id},
        {"question", question},
        {"revision", expected + 1},
        {"previous_revision_digest", expected == 0 ? QJsonValue() : last["revision_digest"]},
        {"supporting_evidence_ids", supporting},
        {"mutation_evidence_ids", mutations},
        {"relationships", QJsonArray()},
        {"resolution", QJsonValue::Null}};
    revision["revision_digest"] = digestOf(revision);
    return m_histories[id].emplace_back(revision);
}

QJsonObject Ledger::find(const QString &id)
{
    const std::lock_guard lock(m_mutex);
    return m_records.value(id);
}

QJsonArray Ledger::latestRevisions()
{
    const std::lock_guard lock(m_mutex);
    QJsonArray latest;
    for (const QList<QJsonObject> &history : std::as_const(m_histories))
        latest.append(history.last());
    return latest;
}

QJsonObject Ledger::bundle()
{
    const std::lock_guard lock(m_mutex);
    return bundleOf(m_records, m_histories);
}

QJsonObject Ledger::import(const QJsonObject &bundle)
{
    const int mostNodes = qEnvironmentVariableIntValue("DEMO_MOST_NODES");
    if (isRea3() && nodesIn(bundle) > (mostNodes > 0 ? mostNodes : 1'000'000))
        return refusal("truncated", "Evidence file is too large.", {{"reason", "too-large"}});
    Records records;
    for (const QJsonValue record : bundle["records"].toArray()) {
        if (record.toObject().contains("schema_version") == isRea3())
            records.insert(idOf(record.toObject()), record.toObject());
    }
    Histories histories;
    for (const QJsonValue revision : bundle["unknowns"].toArray())
        histories[revision["unknown_id"].toString()].append(revision.toObject());

    const std::lock_guard lock(m_mutex);
    bool isValid = bundle == bundleOf(records, histories) && areWhole(histories, records);
    for (const auto &[id, record] : records.asKeyValueRange())
        isValid &= record["evidence_id"] == id;
    for (const auto &[id, history] : histories.asKeyValueRange()) {
        const qsizetype shared = std::min(history.size(), m_histories.value(id).size());
        isValid &= history.first(shared) == m_histories.value(id).first(shared);
    }
    if (!isValid)
        return refusal("evidence_integrity_mismatch", "Evidence is invalid or has changed.");

    const qsizetype before = m_records.size();
    QMap<QString, QJsonObject> merged = m_records;
    merged.insert(records);
    if (const int capacity = qEnvironmentVariableIntValue("DEMO_CAPACITY");
        capacity > 0 && merged.size() > capacity)
        return refusal("truncated", "Evidence is too large.",
                       {{"limit", "records"}, {"maximum", capacity}});
    m_records.insert(records);
    for (const auto &[id, history] : histories.asKeyValueRange()) {
        if (history.size() > m_histories.value(id).size())
            m_histories[id] = history;
    }
    return {{"result",
             QJsonObject{{"imported", m_records.size() - before}, {"total", m_records.size()}}}};
}

void Ledger::clear()
{
    const std::lock_guard lock(m_mutex);
    m_records.clear();
    m_histories.clear();
}

Ledger &ledger()
{
    static Ledger retained;
    return retained;
}

} // namespace demo
