#include "support/basics.h"

#include "app/cases/results/small_answer.h"
#include "app/journal/journal_database.h"
#include "app/journal/result_search.h"
#include "app/journal/result_tables.h"
#include "app/text/json_for_reading.h"
#include "bridge/protocol/envelope.h"
#include "bridge/protocol/stand_in.h"

#include <QJsonDocument>
#include <QTemporaryDir>

#include <random>

namespace {

QByteArray replyWithContent(const QByteArray &structured)
{
    return R"({"jsonrpc":"2.0","id":1,"result":{"content":[{"type":"text","text":)"
           + toJson(QJsonArray{QString(structured)}).sliced(1).chopped(1)
           + R"(}],"structuredContent":)" + structured + "}}";
}

QString awkwardText(std::mt19937 &random, int length)
{
    static const QStringList pieces{"a", "B", "b", " ", "\"", "\\", "\n", "\x01",
                                    "%", "*", "ü", "Ü", "П",  "п",  "鍵", "😀"};
    QString text;
    while (length-- > 0)
        text += pieces[static_cast<qsizetype>(random() % pieces.size())];
    return text;
}

} // namespace

TEST_CASE("JSON for reading is an outline in which code stands at the margin")
{
    CHECK(
        app::jsonForReading(
            R"({"z":1e400,"list":[{"a":"x: \"y\"","b":[]},[true,""],{}],"code":"if (a)\n  b();","n":null})")
        == "z: 1e400\nlist:\n  - a: x: \"y\"\n    b: []\n  - - true\n    - \"\"\n  - "
           "{}\ncode:\n\nif (a)\n  b();\n\nn: null");
    CHECK(app::jsonForReading(R"("plain")") == "plain");

    const auto sizeAtDepth = [](qsizetype depth) {
        return app::jsonForReading(QByteArray(R"({"a":)").repeated(depth) + '1'
                                   + QByteArray(depth, '}'))
            .size();
    };
    CHECK(sizeAtDepth(50'000) < 11 * sizeAtDepth(5000));
}

TEST_CASE("a stored result has REA's own bytes, and its text once, however it was escaped")
{
    const QByteArray structured =
        R"({"b":123456789012345678901234567890,"a":"\u0041\"\ud800\u0000z","again":"b"})";
    const auto stored = app::StoredResult::ofReply(replyWithContent(structured));
    CHECK(qUncompress(stored.body).endsWith(structured + '}'));
    const QByteArrayList strings = qUncompress(stored.text).split('\0');
    CHECK(strings.mid(0, 3) == QByteArrayList{"b", "123456789012345678901234567890", "a"});
    CHECK((strings[3].startsWith("A\"") && strings[3].endsWith("\nz")));
    CHECK(strings.mid(4) == QByteArrayList{"again", ""});
    CHECK(app::resultForReading(qUncompress(stored.body)).count("again") == 1);

    CHECK(app::StoredResult::ofReply(replyWithContent(structured).replace(R"("id":1)", R"("id":2)"))
              .digest
          == stored.digest);
    CHECK(app::StoredResult::ofReply(replyWithContent("{}")).digest != stored.digest);
    CHECK(app::resultForReading(
              qUncompress(app::StoredResult::ofReply(R"({"error":{"message":"No"}})").body))
          == "message: No");
}

TEST_CASE("of an Evidence record, only what adds to the reply is stored")
{
    const QByteArray reply = qUncompress(
        app::StoredResult::ofReply(replyWithContent(R"({"result":{"code":"x"}})")).text);
    CHECK_FALSE(app::StoredResult::ofRecord(R"({"normalized_result":{"code":"x"}})", reply));
    const app::StoredResult added =
        app::StoredResult::ofRecord(R"({"normalized_result":{"code":"x"},"limitations":["x","y"]})",
                                    reply)
            .value_or(app::StoredResult());
    CHECK(app::resultForReading(qUncompress(added.body)) == "limitations:\n  - x\n  - y");
    CHECK(qUncompress(added.text) == QByteArray("y\0", 2));
}

TEST_CASE("a search finds exactly the results that hold its text, also after some were removed")
{
    const QTemporaryDir folder;
    const auto journal = app::JournalDatabase::open(folder.filePath("journal")).value();
    std::mt19937 random(29);
    QMap<qint64, QString> texts;
    for (int count = 0; count < 200; ++count) {
        const QString text = count % 10 == 9 ? texts.first() : awkwardText(random, 30);
        app::JournalEntry row{.time = QDateTime::currentDateTimeUtc(),
                              .kind = "call",
                              .caseName = count % 2 ? "odd" : "even"};
        REQUIRE(journal->store({&row}, [&] {
            return app::result_tables::attach(
                journal->file(), {{2 * row.id, app::StoredResult::ofReply(
                                                   replyWithContent(toJson(QJsonArray{text})))}});
        }));
        texts[row.id] = text;
    }
    for (const bool hasRemoved : {false, true}) {
        for (int round = 0; round < 150; ++round) {
            const QString wanted = awkwardText(random, 1 + round % 4);
            QList<qint64> expected;
            for (const auto &[id, text] : texts.asKeyValueRange()) {
                if (text.contains(wanted, Qt::CaseInsensitive) && (!hasRemoved || id % 2 == 0))
                    expected.prepend(id);
            }
            QList<qint64> found;
            const auto hits = app::ResultSearch{.text = wanted, .limit = 1000}.run(journal->file());
            for (const app::SearchHit &hit : hits.value())
                found << hit.id;
            INFO(wanted.toStdString());
            REQUIRE(found == expected);
        }
        REQUIRE(journal->removeCase("even"));
    }
    REQUIRE(journal->removeCase("odd"));
    CHECK(journal->file().valueOf("SELECT count(*) FROM results") == 0);
    REQUIRE(journal->file().run(
        "CREATE VIRTUAL TABLE temp.terms USING fts5vocab(main, result_index, row)"));
    CHECK(journal->file().valueOf("SELECT count(*) FROM terms") == 0);
}

TEST_CASE("the text that is said to fit a small answer does, and splits no character")
{
    namespace answer = app::small_answer;
    std::mt19937 random(8);
    for (int round = 0; round < 100; ++round) {
        const QString text = awkwardText(random, 3000);
        const QString page =
            text.first(answer::fittingLength(text, answer::roomBeside({{"text", ""}})));
        CHECK(page.isValidUtf16());
        CHECK(page.size() > 500);
        CHECK(QJsonDocument(answer::resultWith({{"text", page}}))
                  .toJson(QJsonDocument::Compact)
                  .size()
              < 8000);
    }
}

TEST_CASE("tools and an instruction are added to REA's, and no other byte changes")
{
    const auto changed = [](const QByteArray &result, const auto &change) {
        bridge::Message reply =
            bridge::readServerLine(R"({"jsonrpc":"2.0","result":)" + result + R"(,"id":7})")
                .first();
        change(reply);
        CHECK(reply.bytes.sliced(reply.id.at) == "7}");
        return reply.bytes.sliced(26).chopped(8);
    };
    const auto addTool = [](bridge::Message &reply) { bridge::stand_in::addTools(reply, "{}"); };
    CHECK(changed(R"({"tools":[ {"a":1.0} ] ,"z":"]"})", addTool)
          == R"({"tools":[ {"a":1.0} ,{}] ,"z":"]"})");
    CHECK(changed(R"({"tools":[ ]})", addTool) == R"({"tools":[ {}]})");
    CHECK(changed(R"({"tools":[],"nextCursor":"2"})", addTool)
          == R"({"tools":[],"nextCursor":"2"})");

    const auto addSentence = [](bridge::Message &reply) {
        bridge::stand_in::addInstruction(reply, "Say \"b\".");
    };
    CHECK(changed(R"({"instructions":"A." })", addSentence)
          == R"({"instructions":"A.\n\nSay \"b\"." })");
    CHECK(changed(R"({"a":1})", addSentence) == R"({"a":1,"instructions":"Say \"b\"."})");
}
