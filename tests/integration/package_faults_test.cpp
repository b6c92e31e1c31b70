// A package comes from someone else. One that is damaged or crafted is refused, and leaves nothing.

#include "rea/case_package.h"
#include "support/cases.h"
#include "support/journal.h"

namespace {

struct Receiver : TestHost
{
    Receiver()
        : TestHost(withReaTools())
    {
    }

    CommandResult import() const { return cli({"case", "import", "one.zip", "new/there"}); }

    void checkRefuses(const QString &cause) const
    {
        const CommandResult refused = import();
        CAPTURE(cause, refused.err);
        CHECK(refused.code != 0);
        CHECK(refused.err.contains(cause));
        CHECK(report(*this, {"case", "list"}) == QJsonArray());
        CHECK(QDir(path("bridge/cases"))
                  .isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
        CHECK_FALSE(QFile::exists(path("new")));
        CHECK((!QFile::exists(journalOf(*this))
               || runOnJournal(*this, "SELECT count(*) FROM entries") == 0));
    }

    const CasePackage sound{OLD_FILES "/package-version-1.zip"};
    const QString zip = path("one.zip");
};

} // namespace

TEST_CASE_METHOD(Receiver, "a zip with a bad path, link or size is refused with the cause")
{
    checkRefuses("no such file");
    writeFile(zip, "no zip");
    checkRefuses("Unrecognized archive format");
    for (const auto &[entry, cause] : QList<std::pair<ArchiveEntry, QString>>{
             {{"../../../escaped", "x"}, "would leave the folder"},
             {{path("escaped").toUtf8(), "x"}, "would leave the folder"},
             {{"bag/data/link", "/etc", true}, "is a link"},
             {{"bag/data/case.json", "{}"}, "is there twice"},
             {{"bag/data/extra", {}}, "hasn't this size"}}) {
        sound.write(zip, {entry});
        checkRefuses(cause);
    }
    CHECK_FALSE(QFile::exists(path("escaped")));

    // The last entry says that it has 4 GB, first in the zip's directory and then in its header
    // too.
    sound.write(zip);
    QByteArray bytes = readFile(zip);
    writeFile(zip, bytes.replace(bytes.lastIndexOf("PK\1\2") + 24, 4, "\xF0\xFF\xFF\xF0"));
    checkRefuses(" size"); // Which of the two sizes is believed depends on libarchive's version.
    writeFile(zip, bytes.replace(bytes.lastIndexOf("PK\3\4") + 22, 4, "\xF0\xFF\xFF\xF0"));
    checkRefuses("far too large");
}

TEST_CASE_METHOD(Receiver, "a bag that isn't as its manifest says is refused")
{
    using Change = std::function<void(QMap<QString, QByteArray> &)>;
    for (const auto &[change, cause] : QList<std::pair<Change, QString>>{
             {[](auto &files) { files["data/results.jsonl"].replace("main", "evil"); },
              "data/results.jsonl hasn't the SHA-256"},
             {[](auto &files) { files.remove("data/edits.jsonl"); }, "lacks data/edits.jsonl"},
             {[](auto &files) { files["data/extra"] = "x"; }, "doesn't list data/extra"},
             {[](auto &files) {
                  files["manifest-sha256.txt"] += QByteArray(64, '0') + "  data/../../../x\n";
              },
              "lacks data/../../../x"},
             {[](auto &files) { files.remove("bagit.txt"); }, "isn't one BagIt bag"}}) {
        CasePackage package = sound;
        package.reseal();
        change(package.files);
        package.write(zip);
        checkRefuses(cause);
    }
}

TEST_CASE_METHOD(Receiver, "a sound bag with bad contents is refused, however late that shows")
{
    for (const auto &[file, key, value, cause] :
         QList<std::tuple<QString, QString, QJsonValue, QString>>{
             {"case.json", "format", 2, "a later REA Bridge"},
             {"case.json", "name", "../up", "name"},
             {"samples.jsonl", "tool", "capture_process_scenario", "samples.jsonl, line 1"},
             {"edits.jsonl", "tool", "capture_process_scenario", "is no edit"},
             {"evidence.jsonl", "record", 1, "is no Evidence"},
             {"journal.jsonl", "kind", "note", "no row of a journal"},
             {"results.jsonl", "id", 999, "belongs to no row"},
             {"notes.jsonl", "cites", QJsonArray{999}, "cites a row that the package lacks"}}) {
        CasePackage package = sound;
        package.setInEachLine(file, key, value);
        package.reseal();
        package.write(zip);
        checkRefuses(cause);
    }
}

TEST_CASE_METHOD(Receiver, "no name or argument in a package leads a chat out of its folder")
{
    writeFile(path("private"), "mine");
    CasePackage package = sound;
    package.setInEachLine("samples.jsonl", "name",
                          GENERATE_COPY(path("private"), QString("../../private")));
    package.setInEachLine("samples.jsonl", "sha256", GENERATE(sha256Of("mine"), QString()));
    package.setInEachLine("samples.jsonl", "arguments",
                          QJsonObject{{"snapshot_path", "x"}, {"provider_id", "ghidra"}});
    package.reseal();
    package.write(zip);
    REQUIRE(import().code == 0);
    CHECK(TestChat(*this, path("new/there")).target().isEmpty());
    report(*this, {"case", "export", "one", "again.zip"});
    const QJsonValue sample = CasePackage(path("again.zip")).lines("samples.jsonl").first();
    CHECK(sample["name"] == "private");
    CHECK(sample["arguments"] == QJsonObject{{"provider_id", "ghidra"}});
}

TEST_CASE_METHOD(Receiver, "a package that was saved again with a BOM and CRLF opens")
{
    CasePackage package = sound;
    const auto resave = [](QByteArray &text) {
        text = "\xEF\xBB\xBF" + text.replace("\n", "\r\n");
    };
    for (const QString &name : package.files.keys().filter(".json"))
        resave(package.files[name]);
    package.reseal();
    resave(package.files["manifest-sha256.txt"]);
    package.write(zip);
    CHECK(import().out.contains("1 note, 6 results"));
}

TEST_CASE_METHOD(Receiver, "an import overwrites no case, and sets a removed namesake's work aside")
{
    sound.write(zip);
    TestChat(*this, addCase(*this)).analyze("mine");
    CHECK(import().err.contains("There is a case \"one\" already"));
    CHECK(cli({"case", "import", zip, "one", "--name", "two"}).code != 0);
    CHECK(savedSubjects(*this) == QStringList{"mine"});

    report(*this, {"case", "remove", "one"});
    const QString aside =
        report(*this, {"case", "import", zip, "there"})["set_aside_as"].toString();
    CHECK(savedSubjects(*this) == QStringList{"main"});
    CHECK(cli({"case", "import", zip, "third", "--name", aside})
              .err.contains("taken by a removed case"));
    report(*this, {"case", "add", aside, "one"});
    CHECK(savedSubjects(*this, aside) == QStringList{"mine"});
}
