#include "app/cases/evidence/parcels.h"
#include "app/rea/evidence/bundle.h"
#include "support/basics.h"
#include "unit/messages.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace app;
using bridge::JsonText;

namespace {

QByteArray evidenceId(int number)
{
    return "ev_" + QByteArray::number(number, 16).rightJustified(64, '0');
}

/// `members` are added to a record of REA 3, and each must end with a comma.
rea::Record recordNumber(int number, const QByteArray &members = {})
{
    return rea::Record::read(
               JsonText('{' + members + R"("evidence_id":")" + evidenceId(number) + "\"}"))
        .value_or(rea::Record());
}

rea::Revision revisionOf(const QByteArray &id, const QByteArray &digest, const QByteArray &previous,
                         int record, const QByteArray &related = {})
{
    const QJsonObject fields{
        {"unknown_id", QString(id)},
        {"revision", previous.isEmpty() ? 1 : previous.right(1).toInt() + 1},
        {"revision_digest", QString(digest)},
        {"previous_revision_digest", previous.isEmpty() ? QJsonValue() : QString(previous)},
        {"mutation_evidence_ids", QJsonArray{QString(evidenceId(record))}},
        {"relationships", related.isEmpty()
                              ? QJsonArray()
                              : QJsonArray{QJsonObject{{"unknown_id", QString(related)}}}}};
    return rea::Revision::read(JsonText(toJson(fields))).value_or(rea::Revision());
}

struct StoredEvidence
{
    void store(const QList<rea::Record> &records, const QList<rea::Revision> &revisions = {},
               int era = 1)
    {
        EvidenceBatch batch{.revisions = revisions};
        for (const rea::Record &record : records)
            batch.add(record);
        REQUIRE(database->inTransaction([&] {
            return database->beginEra(era)
                .and_then([&] { return database->store(batch, era); })
                .map([this](const QByteArrayList &ids) { forked += ids; });
        }));
    }

    /// The numbers of the records and the digests of the revisions that a REA is given, in order.
    QByteArray given(const rea::EvidenceUse &use, const QByteArray &sample = {})
    {
        plan = planSupply(*database, use, holdings, sample).value();
        QByteArrayList names;
        for (const Piece &piece : std::as_const(plan.pieces)) {
            const Parcel contents = contentsOf(piece);
            for (const rea::RecordInfo &record : contents.records)
                names << QByteArray::number(record.id.right(4).toInt(nullptr, 16));
            for (const rea::Revision &revision : contents.revisions)
                names << revision.digest;
        }
        return names.join(' ');
    }

    QTemporaryDir folder;
    std::unique_ptr<EvidenceDatabase> database =
        EvidenceDatabase::open(folder.filePath("evidence.sqlite")).value();
    Holdings holdings;
    SupplyPlan plan;
    QByteArrayList forked;
};

const rea::EvidenceUse readsUnknowns{.unknowns = rea::EvidenceUse::Unknowns::Read};

rea::EvidenceUse useBy(const QByteArray &tool, const QByteArray &arguments, const QString &version)
{
    return rea::EvidenceUse::of(
        sample::request(1, "tools/call",
                        R"({"name":")" + tool + R"(","arguments":)" + arguments + '}'),
        version, "abc");
}

} // namespace

TEST_CASE("a record leaves a reply and a bundle with every byte that REA wrote")
{
    const QByteArray record =
        R"({"evidence_id":"ev_1","normalized_result":[1e400,12345678901234567890,-0.10,"\ud800 \u00e9",{"b":{},"a":"] }"}]})";
    const QByteArray indented = QByteArray(record).replace(",\"", ",\r\n  \"");
    const QByteArray resource = toJson(QJsonObject{
        {"result",
         QJsonObject{{"contents", QJsonArray{QJsonObject{{"text", QString(indented)}}}}}}});
    CHECK(rea::FetchedRecord::read(resource).record.text == record);
    CHECK(rea::ReplyEvidence::read(R"({"result":{"structuredContent":)" + record + "}}")
              .record.value_or(rea::Record())
              .text
          == record);
    const auto bundle = rea::ExportedBundle::read(R"({"records": [ )" + indented + " ] }\r\n")
                            .value_or(rea::ExportedBundle());
    CHECK(bundle.records.value(0).minified() == record);
}

TEST_CASE("a bundle that is cut short anywhere isn't taken for a whole one")
{
    const QByteArray whole = rea::makeBundle(
        rea::EvidenceFormat::Rea3, {recordNumber(1, R"("a":{"b":[{},"}"]},)"), recordNumber(2)},
        {revisionOf("u", "u1", "", 1)});
    CHECK(rea::ExportedBundle::read(whole));
    for (qsizetype size = 0; size < whole.size(); ++size)
        REQUIRE_FALSE(rea::ExportedBundle::read(whole.left(size)));
    CHECK_FALSE(rea::ExportedBundle::read(whole + whole));
    CHECK_FALSE(rea::ExportedBundle::read(R"({"records":{}})"));
}

TEST_CASE("a bundle's lists are in the order of the REA that gets it")
{
    // Node.js gives these two orders for the providers, by localeCompare and by code point.
    const auto [format, order] = GENERATE(table<rea::EvidenceFormat, QStringList>(
        {{rea::EvidenceFormat::Rea3,
          {"ghidra", "rea_b", "rea-a", "rea.c", "rea", "Rea", "rea1", "Zip"}},
         {rea::EvidenceFormat::Rea6,
          {"Rea", "Zip", "ghidra", "rea", "rea-a", "rea.c", "rea1", "rea_b"}}}));
    QList<rea::Record> records;
    for (const char *id : {"rea", "Zip", "rea-a", "Rea", "ghidra", "rea_b", "rea", "rea1", "rea.c"})
        records.prepend(
            recordNumber(int(records.size()), R"("provider":{"version":null,"name":"n","id":")"
                                                  + QByteArray(id) + "\"},"));
    const QJsonValue bundle = parseJson(rea::makeBundle(format, records, {}));
    QStringList providers;
    for (const QJsonValue provider : bundle["providers"].toArray())
        providers << provider["id"].toString();
    CHECK(providers == order);
    CHECK(bundle["records"][0]["evidence_id"] == QString(evidenceId(0)));
    CHECK(bundle[format == rea::EvidenceFormat::Rea3 ? "bundle_version" : "evidence_format"] == 2);
}

TEST_CASE("a capture is in the lists of its bundle, by the rule of each REA")
{
    const bool isRea3 = GENERATE(true, false);
    const QByteArray predicate = isRea3 ? "rea.process-capture/v4" : "rea.process-capture";
    const rea::Record capture = recordNumber(
        1,
        R"("authority":"controlled-replay","operation":"run","environment":{"id":"e"},"predicate_type":")"
            + predicate + "\",");
    const QJsonValue bundle =
        parseJson(rea::makeBundle(isRea3 ? rea::EvidenceFormat::Rea3 : rea::EvidenceFormat::Rea6,
                                  {capture, recordNumber(2)}, {}));
    const QString id = evidenceId(1);
    CHECK(bundle["captures"]
          == QJsonArray{QJsonObject{{"evidence_id", id}, {"predicate_type", QString(predicate)}}});
    CHECK(bundle["scenarios"]
          == QJsonArray{QJsonObject{
              {"evidence_id", id}, {"operation", "run"}, {"authority", "controlled-replay"}}});
    CHECK(bundle["environments"][0]["id"] == "e");
    CHECK(bundle["artifacts"] == QJsonArray());
}

TEST_CASE("a call says what it needs of the Evidence")
{
    using Unknowns = rea::EvidenceUse::Unknowns;
    const QByteArray id = evidenceId(7);
    CHECK_FALSE(useBy("analyze_function", R"({"procedure":"dev_init"})", "3.1.0").needsEvidence());
    CHECK(useBy("compare", R"({"a":{"b":[")" + id + R"(",")" + id + R"("]}})", "3.1.0").named
          == QByteArrayList{id});
    CHECK(useBy("update_unknown", "{}", "3.1.0").needsTurn());
    CHECK(useBy("trace_feature", R"({"unknown_registry_approved":true})", "3.1.0").needsTurn());
    CHECK(useBy("trace_feature", "{}", "3.1.0").unknowns == Unknowns::Untouched);
    CHECK(useBy("trace_feature", "{}", "6.11.0").unknowns == Unknowns::MaybeAdded);
    CHECK_FALSE(useBy("close_binary", "{}", "3.1.0").everything);
    const auto all = [](const rea::EvidenceUse &use) {
        return use.everything.value_or(rea::EvidenceUse::Everything());
    };
    CHECK(all(useBy("close_binary", R"({"snapshot_path":"/x"})", "3.1.0")).sample == "abc");
    CHECK(all(useBy("get_evidence_bundle", "{}", "6.11.0")).mostBytes == 4 << 20);
    CHECK(all(useBy("get_evidence_bundle", R"({"detail":"summary","filters":{"operation":"x"}})",
                    "6.11.0"))
              .operation
          == "x");
    const auto reads = [](const QByteArray &uri) {
        return rea::readsEvidence(
            sample::request(1, "resources/read", R"({"uri":")" + uri + "\"}"));
    };
    CHECK(reads("rea://evidence/" + id + "/section/result"));
    CHECK(reads("rea://function/abc/0x10"));
    CHECK_FALSE(reads("rea://server/identity"));
}

TEST_CASE_METHOD(StoredEvidence,
                 "REA is given what a call names and what that links to, less what it holds")
{
    const auto linking = [](int to) { return R"("evidence_links":[")" + evidenceId(to) + "\"],"; };
    store({recordNumber(1), recordNumber(2, linking(1)), recordNumber(3, linking(2)),
           recordNumber(4)});
    holdings.add(recordNumber(2).info);
    CHECK(given({{evidenceId(3), evidenceId(9)}}) == "3 1");

    store({recordNumber(5, linking(1)), recordNumber(3)}, {}, 2);
    CHECK(given({{evidenceId(4)}}).isEmpty());
    CHECK(given({{evidenceId(1), evidenceId(5)}}) == "5 1");
    CHECK(given({{evidenceId(3)}}) == "3 1");
}

TEST_CASE_METHOD(
    StoredEvidence,
    "a call that reads everything gets its sample's records first, and no more than fit")
{
    const auto about = [](const QByteArray &hash) {
        return R"("subject":{"digest":{"sha256":")" + hash + "\"}},";
    };
    store({recordNumber(1, about("a")), recordNumber(2, about("b")), recordNumber(3),
           recordNumber(4, about("a")), recordNumber(5)});
    rea::EvidenceUse::Everything all{.mostBytes = 1000, .mostRecords = 9};
    CHECK(given({.everything = all}, "a") == "4 1 5 3 2");
    CHECK(plan.leftOut == 0);
    holdings.add(recordNumber(5).info);
    all.mostRecords = 3;
    CHECK(given({.everything = all}, "a") == "4 1");
    CHECK(plan.leftOut == 2);
    all.sample = "b";
    CHECK(given({.everything = all}) == "2");
}

TEST_CASE_METHOD(
    StoredEvidence,
    "an unknown is given with its longest whole history, its relatives and its records")
{
    store({recordNumber(1), recordNumber(2), recordNumber(3)},
          {revisionOf("a", "a1", "", 1), revisionOf("a", "a2", "a1", 2)});
    CHECK(given(readsUnknowns) == "2 1 a2 a1");
    SECTION("a revision whose record a crash has lost is passed over")
    {
        store({}, {revisionOf("a", "a3", "a2", 9), revisionOf("a", "a4", "a3", 1)});
        CHECK(given(readsUnknowns) == "2 1 a2 a1");
    }
    SECTION("a fork is reported once and saved by itself, and counts once it is longer")
    {
        store({}, {revisionOf("a", "a2", "a1", 2)});
        CHECK(forked.isEmpty());
        store({}, {revisionOf("a", "fork2", "a1", 3)});
        store({}, {revisionOf("a", "fork2", "a1", 3)});
        CHECK(given(readsUnknowns) == "2 1 a2 a1");
        store({}, {revisionOf("a", "fork3", "fork2", 3)});
        CHECK(given(readsUnknowns) == "3 1 fork3 fork2 a1");
        CHECK(forked == QByteArrayList{"a"});
        const QList<Piece> saved = piecesOfEra(*database, 1).value();
        REQUIRE(saved.size() == 2);
        CHECK(contentsOf(saved[0]).revisions.first().digest == "fork3");
        CHECK(contentsOf(saved[1]).revisions.first().digest == "a2");
    }
    SECTION("after a reset, it comes back only with a later one that is related")
    {
        store({}, {}, 2);
        CHECK(given(readsUnknowns).isEmpty());
        store({}, {revisionOf("b", "b1", "", 3, "a")}, 2);
        CHECK(given(readsUnknowns) == "3 2 1 b1 a2 a1");
        CHECK(plan.pieces.value(0).size() == 1);
    }
    SECTION("a REA that has it isn't given it again")
    {
        holdings.revisions = {"a1", "a2"};
        CHECK(given(readsUnknowns).isEmpty());
    }
}

TEST_CASE_METHOD(StoredEvidence,
                 "however a case is divided, each record is in one bundle that REA can import")
{
    QRandomGenerator random(GENERATE(1, 2, 3));
    QList<rea::Record> records;
    for (int number = 0; number < 200; ++number) {
        rea::RecordInfo &info = records.emplace_back(recordNumber(number)).info;
        info.format =
            random.bounded(4) == 0 ? rea::EvidenceFormat::Rea6 : rea::EvidenceFormat::Rea3;
        info.nodes = qint64{1} << random.bounded(22);
        info.bytes = qint64{1} << random.bounded(27);
    }
    store(records);
    QSet<QByteArray> seen;
    const QList<Piece> pieces = piecesOfEra(*database, 1).value();
    for (const Piece &piece : pieces) {
        const QList<rea::RecordInfo> inPiece = contentsOf(piece).records;
        qint64 bytes = 0;
        qint64 nodes = 0;
        for (const rea::RecordInfo &record : inPiece) {
            REQUIRE_FALSE(seen.contains(record.id));
            REQUIRE(record.format == inPiece.first().format);
            seen.insert(record.id);
            bytes += record.bytes;
            nodes += record.nodes;
        }
        CHECK((inPiece.size() == 1 || (bytes < 64 << 20 && nodes < 1'000'000)));
    }
    CHECK(seen.size() == 200);
}
