#include "app/clients/file_change.h"
#include "app/text/config_text.h"
#include "app/text/diff.h"
#include "support/basics.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>

using app::ConfigText;
using Format = ConfigText::Format;

namespace {

/// Makes files as people and programs write them.
struct Author
{
    explicit Author(int seed)
        : random(seed)
    {
    }

    bool chance(int outOf) { return random.bounded(outOf) == 0; }
    QByteArray oneOf(const QByteArrayList &choices)
    {
        return choices[random.bounded(choices.size())];
    }

    QByteArray finish(QByteArray text)
    {
        return (chance(3) ? "\xEF\xBB\xBF" : "") + (chance(2) ? text.replace("\n", "\r\n") : text);
    }

    QByteArray gap()
    {
        const QByteArray space = oneOf({"", " ", "\n", "\n  ", "\n\t", "\n\n    "});
        return isLoose && chance(4) ? space + oneOf({"// a \"b}, é\n", "/* {\n, */", " //\n  "})
                                    : space;
    }

    QByteArray container(const char *brackets, const QByteArrayList &members)
    {
        QByteArray text = brackets[0] + gap();
        for (qsizetype at = 0; at < members.size(); ++at)
            text += members[at] + gap()
                    + (at + 1 < members.size() || (isLoose && chance(3)) ? ',' + gap() : "");
        return text + brackets[1];
    }

    QByteArrayList jsonMembers(int depth)
    {
        QByteArrayList members;
        for (int left = depth > 2 ? 0 : random.bounded(4); left > 0; --left) {
            const QByteArray scalar =
                oneOf({"1.50", "12345678901234567890123", "null", R"("//, \"}\\")", R"("ours")"});
            members.append("\"k" + QByteArray::number(left) + '"' + gap() + ':' + gap()
                           + (chance(3)   ? container("{}", jsonMembers(depth + 1))
                              : chance(4) ? container("[]", {scalar, scalar})
                                          : scalar));
        }
        return members;
    }

    QByteArray json()
    {
        isLoose = chance(2);
        QByteArrayList members = jsonMembers(0);
        members.insert(random.bounded(members.size() + 1),
                       R"("servers":)" + gap() + container("{}", jsonMembers(1)));
        return finish(gap() + container("{}", members) + gap());
    }

    QByteArray toml()
    {
        QByteArray text;
        for (const char *table :
             {"", "[servers.a] # c\n", "[[list]]\n", "[ servers . 'b=' ]\n", "[z]\n"}) {
            text += table;
            for (int left = random.bounded(3); left > 0; --left)
                text +=
                    oneOf({"", "\n", "  ", "# [servers.ours]\n"}) + 'k' + QByteArray::number(left)
                    + " = "
                    + oneOf({"1_000", "'a#\\'", "\"é\\\"]\"", "\"\"\"\n[servers.ours]\n\"\"\"\"",
                             "[\n 1, # ]\n]", "{ a = '=' }", "1979-05-27 07:32:00"})
                    + oneOf({"\n", " # é\n"});
        }
        return finish(chance(3) ? text.chopped(1) : text + oneOf({"", "\n", "# end"}));
    }

    QRandomGenerator random;
    bool isLoose = false;
};

std::unique_ptr<ConfigText> parsed(Format format, const QByteArray &bytes)
{
    auto text = ConfigText::parse(format, bytes);
    CAPTURE(text ? QString() : text.error().english());
    REQUIRE(text.has_value());
    return std::move(*text);
}

bool isOneInsertion(const QByteArray &before, const QByteArray &after)
{
    const auto same = std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first;
    return after.endsWith(QByteArrayView(same, before.end()));
}

} // namespace

TEST_CASE("adding splices one entry in, twice changes nothing, and removing gives the bytes back")
{
    const Format format = GENERATE(Format::Json, Format::Toml);
    const int seed = GENERATE(range(0, 500));
    Author author(seed);
    const QByteArray original = format == Format::Json ? author.json() : author.toml();
    CAPTURE(seed, original);
    const ConfigText::Path path{"servers", "ours"};
    const QJsonObject entry{{"command", "/a \"b\"\\ é\n"},
                            {"args", QJsonArray{"x"}},
                            {"env", QJsonObject{{"A B", "c"}}}};

    const auto text = parsed(format, original);
    QJsonObject expected = text->get({"servers"}).toObject();
    expected["ours"] = entry;
    REQUIRE(text->set(path, entry));
    const QByteArray added = text->bytes();
    CHECK(parsed(format, added)->get({"servers"}) == expected);
    CHECK(isOneInsertion(original, added));
    if (original.contains("\r\n"))
        CHECK(added.count('\n') == added.count("\r\n"));
    REQUIRE(text->set(path, entry));
    CHECK(text->bytes() == added);

    REQUIRE(text->set(path + QStringList{"command"}, "other"));
    REQUIRE(text->set(path + QStringList{"enabled"}, false));
    REQUIRE(text->remove(path));
    CHECK(text->bytes() == original);
}

TEST_CASE("removing any member of a JSON file leaves the others")
{
    const int seed = GENERATE(range(0, 300));
    const QByteArray original = Author(seed).json();
    CAPTURE(seed, original);
    const QJsonObject whole = parsed(Format::Json, original)->get({}).toObject();
    for (const QString &key : whole.keys()) {
        const auto text = parsed(Format::Json, original);
        QJsonObject rest = whole;
        rest.remove(key);
        REQUIRE(text->remove({key}));
        CHECK(text->get({}) == rest);
    }
}

TEST_CASE("an entry takes on its file's layout, and an empty file gets one")
{
    const auto added = [](const QByteArray &bytes) {
        const auto text = parsed(Format::Json, bytes);
        REQUIRE(text->set({"s", "ours"}, QJsonObject{{"a", 1}}));
        return text->bytes();
    };
    CHECK(
        added("{\n\t\"s\": { // mine\n\t\t\"x\": 1\n\t}\n}")
        == "{\n\t\"s\": { // mine\n\t\t\"ours\": {\n\t\t\t\"a\": 1\n\t\t},\n\t\t\"x\": 1\n\t}\n}");
    CHECK(added("") == "{\n  \"s\": {\n    \"ours\": {\n      \"a\": 1\n    }\n  }\n}\n");
    CHECK(added("// only").startsWith("// only\n{\n"));
}

TEST_CASE("a U+FEFF at the start of a key or a value is part of it")
{
    const Format format = GENERATE(Format::Json, Format::Toml);
    const auto text =
        parsed(format, format == Format::Json ? "{\"\uFEFFservers\": {\"name\": \"\uFEFFtheirs\"}}"
                                              : "[\"\uFEFFservers\"]\nname = \"\uFEFFtheirs\"\n");
    const QChar mark = QChar::ByteOrderMark;
    CHECK(text->get({"servers"}).isUndefined());

    REQUIRE(text->set({"servers", "ours"}, QJsonObject{{"name", "ours"}}));
    CHECK(text->get({"servers"}).toObject().keys() == QStringList{"ours"});
    CHECK(text->get({mark + QString("servers"), "name"}).toString() == mark + QString("theirs"));
}

TEST_CASE("text that doesn't parse is refused with its line")
{
    for (const char *text :
         {"{\n\"a\": 1\n\"b\": 2}", "\n\n[]", "{\n\n/* open", "{\n\n,}", "{\n\n\"\xff\":1}"})
        CHECK(ConfigText::parse(Format::Json, text).error().english().startsWith("line 3: "));
    CHECK(parsed(Format::Json, "{\n\"s\": 1}")
              ->set({"s", "ours"}, 1)
              .error()
              .english()
              .startsWith("line 2: "));
    CHECK(parsed(Format::Toml, "\ns = { a = 1 }")
              ->set({"s", "ours"}, QJsonObject())
              .error()
              .english()
              .startsWith("line 2: "));
}

TEST_CASE("nesting that would exhaust the stack is refused, however it is written")
{
    const QByteArray key = "a" + QByteArray(".a").repeated(200'000);
    const QByteArray level = "{ a" + QByteArray(".a").repeated(400) + " = ";
    for (const QByteArray &text :
         QByteArrayList{key + " = 1", '[' + key + ']', "[[" + key + "]]", "x = { " + key + " = 1 }",
                        "x = " + level.repeated(250) + '1' + QByteArray(250, '}'),
                        "x = " + QByteArray(200'000, '[')})
        CHECK(
            ConfigText::parse(Format::Toml, '\n' + text).error().english().startsWith("line 2: "));
    CHECK_FALSE(ConfigText::parse(Format::Json, QByteArray(R"({"a":)").repeated(200'000)));
    CHECK(ConfigText::parse(Format::Toml, "x = [" + QByteArray("1.5, '.',").repeated(1000) + ']'));
}

TEST_CASE("a diff shows the change with its context, and no secret")
{
    CHECK(app::diffLines("1\n2\n3\ntoken = 'hush'\n5\n6\n7\n",
                         "1\n2\n3\ntoken = 'hush'\nnew\n5\n6\n7\n")
          == QStringList{"@@ 3 @@", " 3", " token = '[REDACTED]'", "+new", " 5", " 6"});
}

TEST_CASE("a file that changed after it was read is left alone")
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("file");
    writeFile(path, "theirs");
    CHECK(app::FileChange{path, "old", "ours"}
              .apply(folder.filePath("backups"), "x")
              .error()
              .english()
              .contains("changed in the meantime"));
    CHECK(readFile(path) == "theirs");
    CHECK(QDir(folder.path()).entryList(QDir::Files) == QStringList{"file"});
}

TEST_CASE("a value that is cut and pasted gives back the same bytes, also after an edit elsewhere")
{
    const QByteArray table =
        GENERATE(as<QByteArray>(), R"({"x": 1})", R"({"x" : [ 1 ], "xy": 2})",
                 R"({ "a": 1,  "x": {} , "b": 2, })",
                 "{\r\n \"a\": 1, // one\r\n // mine\r\n \"x\": 1.0 // two\r\n}");
    const QByteArray original = R"({"before": 1, "t": )" + table + R"(, "after": 1})";
    const QString edited = GENERATE(as<QString>(), "", "before", "after");
    CAPTURE(table, edited);
    const auto text = app::ConfigText::parse(app::ConfigText::Format::Json, original).value();
    const QJsonValue value = text->get({"t", "x"});
    const auto removal = text->cut({"t", "x"});
    REQUIRE(removal);
    CHECK(text->get({"t", "x"}).isUndefined());
    REQUIRE((edited.isEmpty() || text->set({edited}, "something longer")));
    REQUIRE(text->paste({"t", "x"}, value, *removal));
    REQUIRE((edited.isEmpty() || text->set({edited}, 1)));
    CHECK(text->bytes() == original);
}
