#include "app/cases/case_finder.h"
#include "support/basics.h"

#include <QDir>
#include <QTemporaryDir>

namespace {

struct FinderWorld
{
    FinderWorld()
    {
        addCase("outer", "work");
        addCase("inner", "work/a");
        addCase("chat", "x");
        cases.inUse = "chat";
    }

    QString at(const QString &name) const { return QDir(root.path()).canonicalPath() + '/' + name; }

    void addCase(const QString &name, const QString &folder)
    {
        QDir().mkpath(at(folder));
        cases.byName.insert(name, {.name = name, .folder = at(folder)});
    }

    /// Writes the two files by which git joins a worktree to its repository.
    void addWorktree(const QString &repository, const QString &top) const
    {
        const QString record = at(repository + "/.git/worktrees/" + QFileInfo(top).fileName());
        writeFile(at(top + "/.git"), "gitdir: " + record.toUtf8() + "\r\n");
        writeFile(record + "/gitdir", at(top + "/.git").toUtf8() + '\n');
    }

    bridge::Placement place(const QString &folder, QStringList roots = {},
                            const QString &named = {}) const
    {
        for (QString &each : roots)
            each = at(each);
        return app::CaseFinder(cases, {at("home"), {at("programs")}, true}, {})
            .place({.folder = folder == "/" ? folder : at(folder), .caseName = named}, roots);
    }

    QString caseOf(const QString &folder, const QStringList &roots = {}) const
    {
        return place(folder, roots).launch.caseName;
    }

    QTemporaryDir root;
    app::Cases cases;
};

} // namespace

TEST_CASE_METHOD(FinderWorld, "a connector is in the deepest case that holds its folder, and a "
                              "chat program in the one in use")
{
    CHECK(caseOf("work") == "outer");
    CHECK(caseOf("work/a/b") == "inner");
    CHECK(caseOf("work/ab") == "outer");
    CHECK(caseOf("workshop").isEmpty());
    CHECK(caseOf("home/code").isEmpty());
    for (const char *folder : {"/", "home", "programs/Claude/app-1.0"})
        CHECK(caseOf(folder) == "chat");
    addCase("installed", "programs/Target");
    CHECK(caseOf("programs/Target") == "installed");
}

TEST_CASE_METHOD(FinderWorld, "a folder in a git worktree is in the case of its counterpart")
{
    addWorktree("work", "trees/one");
    CHECK(caseOf("trees/one") == "outer");
    const bridge::LaunchRequest below = place("trees/one/a/b").launch;
    CHECK(below.caseName == "inner");
    CHECK(below.folder == at("trees/one/a/b"));
    CHECK(below.workspace == at("trees/one/a"));
    CHECK(place("trees/one/a", {}, "outer").launch.workspace == at("trees/one"));

    addWorktree("work", "work/.claude/worktrees/two");
    CHECK(caseOf("work/.claude/worktrees/two/a") == "inner");
    addWorktree("x/repository", "trees/three");
    CHECK(place("trees/three").launch.workspace == at("trees/three"));
}

TEST_CASE_METHOD(FinderWorld, "a hostile folder neither claims a case nor hides one", "[posix]")
{
    addWorktree("work", "trees/one");
    writeFile(at("copied/.git"), readFile(at("trees/one/.git")));
    QDir().mkpath(at("linked"));
    QFile::link(at("trees/one/.git"), at("linked/.git"));
    addWorktree("forged/own", "forged");
    writeFile(at("forged/own/.git/worktrees/forged/commondir"), at("work/.git").toUtf8());
    for (const char *folder : {"copied", "linked", "forged"})
        CHECK(caseOf(folder).isEmpty());

    addWorktree("elsewhere", "trees/one/unpacked");
    CHECK(caseOf("trees/one/unpacked") == "outer");
    addWorktree("x", "work/unpacked");
    CHECK(caseOf("work/unpacked") == "outer");
}

TEST_CASE_METHOD(FinderWorld,
                 "a case's folder that has become a link holds the chats at its new place",
                 "[posix]")
{
    QDir().rename(at("work"), at("disk"));
    QFile::link(at("disk"), at("work"));
    CHECK(place("disk").launch.folder == at("work"));
    CHECK(caseOf("disk/a") == "inner");
    CHECK(place("disk/b").launch.workspace == at("disk"));
    addCase("second", "disk");
    CHECK(place("disk").problem.english().contains("the same folder"));
}

TEST_CASE_METHOD(FinderWorld,
                 "the roots of a client with no folder of its own stand for that folder")
{
    QDir().mkpath(at("project"));
    CHECK(place("home", {"project", "work/a"}).launch.folder == at("work/a"));
    CHECK(caseOf("home", {"project", "work/a"}) == "inner");
    CHECK(caseOf("home", {"project"}).isEmpty());
    CHECK(place("home", {"project"}).launch.folder == at("project"));
    CHECK(caseOf("home", {"home", "on-another-machine"}) == "chat");
    CHECK(caseOf("project", {"work"}).isEmpty());
    CHECK(place("home", {"work", "x"}).problem.english().contains("\"outer\" and \"chat\""));
    CHECK(place("home", {"work", "x"}, "chat").problem.isEmpty());
}
