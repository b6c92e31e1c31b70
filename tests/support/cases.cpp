#include "support/cases.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace {

QStringList subjectsIn(const QJsonValue &bundle)
{
    QStringList subjects;
    for (const QJsonValue record : bundle["records"].toArray()) {
        if (record["operation"] == "analyze_function")
            subjects.append(record["parameters"]["subject"].toString());
    }
    subjects.sort();
    return subjects;
}

} // namespace

Variables withReaTools(const QString &version, Variables more)
{
    more.insert("$DEMO_REA", version);
    return more;
}

QString addCase(const Sandbox &box, const QString &name, const Variables &keys)
{
    writeFile(box.path(name + "/sample"), name.toUtf8());
    report(box, {"case", "add", name, name});
    for (const auto &[key, value] : keys.asKeyValueRange())
        report(box, {"case", "set", name, key, value});
    return box.path(name);
}

QJsonValue report(const Sandbox &box, const QStringList &words)
{
    const CommandResult result = box.cli(words + QStringList{"--json"});
    CAPTURE(words, result.err);
    REQUIRE(result.code == 0);
    return result.json();
}

QStringList column(const QJsonValue &rows, const QString &key)
{
    QStringList cells;
    for (const QJsonValue row : rows.toArray())
        cells.append(row[key].toVariant().toString());
    return cells;
}

QString lastRowId(const Sandbox &box)
{
    return column(report(box, {"journal", "--limit", "1"}), "id").value(0);
}

bool statesBecome(const Sandbox &box, QStringList states)
{
    states.sort();
    QStringList now;
    const bool holds = eventually([&] {
        now = column(report(box, {"sessions"}), "state");
        now.sort();
        return now == states;
    });
    if (!holds)
        UNSCOPED_INFO(now.join(',').toStdString());
    return holds;
}

QStringList savedSubjects(const Sandbox &box, const QString &name, const QStringList &flags)
{
    const QTemporaryDir folder;
    const CommandResult saved = box.cli(
        QStringList{"case", "evidence", name, folder.filePath("all.json"), "--json"} + flags);
    CAPTURE(saved.err);
    REQUIRE((saved.code == 0 || saved.err.contains("has no such Evidence")));
    QStringList subjects;
    for (const QJsonValue file : saved.json()["files"].toArray())
        subjects += subjectsIn(parseJson(readFile(file.toString())));
    subjects.sort();
    return subjects;
}

QJsonValue resultIn(const QJsonValue &content)
{
    return content["normalized_result"].isUndefined() ? content["result"]
                                                      : content["normalized_result"];
}

QJsonValue endedRow(const Sandbox &box)
{
    QJsonValue ended;
    REQUIRE(eventually([&] {
        for (const QJsonValue row : report(box, {"sessions", "--all"}).toArray()) {
            if (row["state"] == "ended" && ended.isNull())
                ended = row;
        }
        return !ended.isNull();
    }));
    return ended;
}

void plantFirstFormat(const Sandbox &box)
{
    const QDir old(OLD_FILES "/case-version-1");
    QByteArray state = readFile(old.filePath("state.json"));
    writeFile(box.path("bridge/cases/one/state.json"),
              state.replace("/tmp/analyst", QDir(box.path()).path().toUtf8()));
    for (const QFileInfo &file : QDir(old.filePath("evidence")).entryInfoList(QDir::Files))
        writeFile(box.path("bridge/cases/one/evidence/" + file.fileName()),
                  readFile(file.filePath()));
}

QJsonArray plantFirstJournal(const Sandbox &box)
{
    const QDir old(OLD_FILES "/journal-version-1");
    writeFile(box.path("bridge/journal/journal.sqlite"), readFile(old.filePath("journal.sqlite")));
    writeFile(box.path("bridge/cases/one/evidence/old.json"),
              readFile(old.filePath("evidence.json")));
    writeFile(box.path("bridge/cases/one/state.json"),
              R"({"version":1,"works":[{"evidence":["old.json"]}]})");
    return parseJson(readFile(old.filePath("rows.json"))).toArray();
}

QString addWorktree(const Sandbox &box, const QString &folder, const QString &place)
{
    const QStringList git{
        "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"};
    for (const QStringList &words :
         QList<QStringList>{{"init"},
                            {"add", "."},
                            {"commit", "-m", "Add the samples"},
                            {"worktree", "add", "--detach", box.path(place)}})
        REQUIRE(box.run(QStandardPaths::findExecutable("git"), git + words).code == 0);
    return box.path(place);
}

QString TestChat::variable(const QString &name)
{
    return call("whoami")["env"]
        .toVariant()
        .toStringList()
        .filter(name + '=')
        .value(0)
        .section('=', 1);
}

QString TestChat::analyze(const QString &subject, QJsonObject more)
{
    more["subject"] = subject;
    return call("analyze_function", more)["evidence_id"].toString();
}

QStringList TestChat::subjects()
{
    return subjectsIn(call("get_evidence_bundle")["result"]);
}

void TestChat::begin(const QString &tool, const QJsonValue &id, const QString &until)
{
    send(toolCall(tool, id, {{"subject", "slow"}, {"until", until}}));
    REQUIRE(next()["params"]["progressToken"] == id);
}

QString TestChat::code()
{
    const QJsonValue content = call("procedure_pseudo_code");
    const QJsonValue result = resultIn(content);
    if (!result.isObject())
        return content["error"]["code"].toString();
    return (QStringList{result["code"].toString()} + result["comments"].toVariant().toStringList())
        .join(' ');
}

QString TestChat::refusal(const QString &tool, const QJsonObject &arguments)
{
    return ask(toolCall(tool, "refused", arguments))["error"]["message"].toString();
}

QStringList TestChat::seen()
{
    QStringList names;
    for (const QJsonValue hex : call("seen")["lines"].toArray()) {
        const QJsonValue message = parseJson(QByteArray::fromHex(hex.toString().toLatin1()));
        names << message["params"]["name"].toString(message["method"].toString());
    }
    return names;
}

QJsonValue TwoSamples::rowOf(qint64 pid) const
{
    for (QJsonValue row : report(*this, {"sessions"}).toArray()) {
        if (row["pid"].toInteger() == pid)
            return row;
    }
    return {};
}
