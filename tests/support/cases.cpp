#include "support/cases.h"

#include <QDir>
#include <QStandardPaths>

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

QStringList savedSubjects(const Sandbox &box, const QString &name)
{
    const QDir folder(box.path("bridge/cases/" + name + "/evidence"));
    QStringList subjects;
    // A file may be replaced by a newer one while we read, so we read until the list stands still.
    for (QStringList read; read != folder.entryList({"*.json"}, QDir::Files);) {
        read = folder.entryList({"*.json"}, QDir::Files);
        for (const QString &file : std::as_const(read))
            subjects += column(parseJson(readFile(folder.filePath(file)))["records"], "subject");
    }
    subjects.sort();
    subjects.removeDuplicates();
    return subjects;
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

QString Chat::variable(const QString &name)
{
    return call("whoami")["env"]
        .toVariant()
        .toStringList()
        .filter(name + '=')
        .value(0)
        .section('=', 1);
}

QStringList Chat::subjects()
{
    QStringList all = column(call("get_evidence_bundle")["result"]["records"], "subject");
    all.sort();
    return all;
}

void Chat::begin(const QString &tool, const QJsonValue &id, const QString &until)
{
    send(toolCall(tool, id, {{"subject", "slow"}, {"until", until}}));
    REQUIRE(next()["params"]["progressToken"] == id);
}
