#include "app/rea/evidence/bundle.h"

#include "bridge/base/fixed_limits.h"

#include <QJsonArray>
#include <QJsonDocument>

using bridge::JsonText;

namespace app::rea {
namespace {

/// Writes an object with these members, in this order.
QByteArray objectWith(const JsonText::Members &members, std::initializer_list<const char *> keys)
{
    QByteArrayList parts;
    for (const char *key : keys) {
        const QByteArray value = members[key].minified();
        parts.append('"' + QByteArray(key) + "\":" + (value.isEmpty() ? "null" : value));
    }
    return '{' + parts.join(',') + '}';
}

/// Orders texts as JavaScript's `localeCompare` does, which REA 3 uses. QCollator can't stand in,
/// as it follows the user's language and system. Characters outside ASCII come last here.
bool isBeforeByLocale(const QByteArray &a, const QByteArray &b)
{
    const auto weightOf = [](char c) -> qsizetype {
        constexpr QByteArrayView order(
            R"( _-,;:!?.'"()[]{}@*/\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz)");
        const qsizetype at =
            order.indexOf(c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c);
        return at < 0 ? order.size() + static_cast<uchar>(c) : at;
    };
    const auto byLetters = std::lexicographical_compare_three_way(
        a.begin(), a.end(), b.begin(), b.end(),
        [&](char x, char y) { return weightOf(x) <=> weightOf(y); });
    // Among texts that differ only in case, the lower case comes first.
    return std::is_eq(byLetters) ? a > b : std::is_lt(byLetters);
}

/// The lists that sum up a bundle's records. Their rules are those of REA's `createEvidenceBundle`.
class BundleLists
{
public:
    explicit BundleLists(EvidenceFormat format)
        : m_isRea3(format == EvidenceFormat::Rea3)
    {
    }

    /// Records must be added in the order of their ids.
    void add(const Record &record)
    {
        const JsonText::Members members = JsonText(record.text).members();
        const JsonText::Members file =
            (m_isRea3 ? members["subject"] : members["subject"]["identity"]).members();
        if (!file.isEmpty() && (m_isRea3 || file["kind"].unquoted() == "file"))
            m_artifacts.append(R"({"digest":{"sha256":")" + record.info.sample + R"("},)"
                               + objectWith(file, {"format", "architecture"}).sliced(1));
        m_providers.append(objectWith(members["provider"].members(), {"id", "name", "version"}));
        if (const JsonText environment = members["environment"]; environment.isObject())
            m_environments.append(
                objectWith(environment.members(), {"id", "platform", "architecture", "isolation"}));
        if (members["authority"].unquoted() == "controlled-replay")
            m_scenarios.append(objectWith(members, {"evidence_id", "operation", "authority"}));
        const QByteArray predicate = members["predicate_type"].unquoted();
        if (m_isRea3 ? predicate.startsWith("rea.process-capture/")
                     : predicate == "rea.process-capture")
            m_captures.append(objectWith(members, {"evidence_id", "predicate_type"}));
    }

    QByteArray head(const QByteArrayList &revisions) const
    {
        const auto list = [](const char *name, const QByteArrayList &items) -> QByteArray {
            return '"' + QByteArray(name) + "\":[" + items.join(',') + "],";
        };
        return (m_isRea3 ? R"("bundle_version":2,)" : R"("evidence_format":2,)")
               + list("artifacts", distinct(m_artifacts)) + list("providers", distinct(m_providers))
               + list("environments", distinct(m_environments)) + list("scenarios", m_scenarios)
               + list("captures", m_captures) + list("unknowns", revisions);
    }

private:
    QByteArrayList distinct(QByteArrayList items) const
    {
        std::sort(items.begin(), items.end());
        items.erase(std::unique(items.begin(), items.end()), items.end());
        if (m_isRea3)
            std::sort(items.begin(), items.end(), isBeforeByLocale);
        return items;
    }

    const bool m_isRea3;
    QByteArrayList m_artifacts;
    QByteArrayList m_providers;
    QByteArrayList m_environments;
    QByteArrayList m_scenarios;
    QByteArrayList m_captures;
};

} // namespace

std::optional<ExportedBundle> ExportedBundle::read(QByteArray text)
{
    JsonText::Members members = JsonText(std::move(text)).members();
    const JsonText records = members.take("records");
    ExportedBundle bundle{records.elements()};
    if (bundle.records.isEmpty() && records.minified() != "[]")
        return std::nullopt;
    for (const JsonText &each : members.value("unknowns").elements()) {
        const std::optional<Revision> revision = Revision::read(each);
        if (!revision)
            return std::nullopt;
        bundle.revisions.append(*revision);
    }
    if (members.contains("bundle_version"))
        return bundle;
    for (const auto &[key, value] : members.asKeyValueRange()) {
        const QByteArray inArray =
            QJsonDocument(QJsonArray{QString::fromUtf8(key)}).toJson(QJsonDocument::Compact);
        bundle.head += inArray.sliced(1).chopped(1) + ':' + value.minified() + ',';
    }
    return bundle;
}

QByteArray makeBundle(EvidenceFormat format, QList<Record> records, QList<Revision> revisions)
{
    std::sort(records.begin(), records.end(),
              [](const Record &a, const Record &b) { return a.info.id < b.info.id; });
    std::sort(revisions.begin(), revisions.end(), [](const Revision &a, const Revision &b) {
        return a.unknownId == b.unknownId ? a.number < b.number : a.unknownId < b.unknownId;
    });
    BundleLists lists(format);
    for (const Record &record : std::as_const(records))
        lists.add(record);
    QByteArrayList texts;
    for (const Revision &revision : std::as_const(revisions))
        texts.append(revision.text);
    return makeBundle(lists.head(texts), records);
}

QByteArray makeBundle(const QByteArray &head, const QList<Record> &records)
{
    QByteArray bundle = '{' + head + R"("records":[)";
    for (const Record &record : records)
        bundle.append(&record == records.constData() ? "" : ",").append(record.text);
    return bundle.append("]}");
}

bool fitsOneBundle(qint64 bytes, qint64 nodes)
{
    // REA 3 imports 64 MiB and a million values. The rest is room for the lists.
    return bytes <= 32 * bridge::limits::MiB && nodes <= 750'000;
}

} // namespace app::rea
