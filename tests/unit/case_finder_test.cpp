#include "app/cases/case_finder.h"
#include "app/platform/os.h"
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
        finder.update(cases, {at("home"), {at("programs")}, true, folderOfCases});
        return finder.place({.folder = folder == "/" ? folder : at(folder), .caseName = named},
                            roots);
    }

    QString caseOf(const QString &folder, const QStringList &roots = {}) const
    {
        return place(folder, roots).launch.caseName;
    }

    QTemporaryDir root;
    app::Cases cases;
    QString folderOfCases;
    mutable app::CaseFinder finder;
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

TEST_CASE_METHOD(FinderWorld, "a case that is itself a worktree holds the repository's others")
{
    addCase("branch", "branch");
    addWorktree("repository", "branch");
    addWorktree("repository", "trees/new");
    CHECK(caseOf("trees/new/below") == "branch");
    CHECK(caseOf("repository").isEmpty());

    addCase("second", "second");
    addWorktree("repository", "second");
    CHECK(caseOf("second") == "second");
    CHECK(place("second").problem.isEmpty());
    CHECK(place("trees/new").problem.english().contains("\"branch\" and \"second\""));

    addWorktree("tool", "work/tool");
    addWorktree("tool", "trees/tool");
    CHECK(caseOf("trees/tool").isEmpty());
}

TEST_CASE_METHOD(FinderWorld, "a worktree of a submodule is in the submodule's case")
{
    addCase("module", "super/module");
    const QString repository = at("super/.git/modules/module");
    writeFile(repository + "/config", "[core]\n\tworktree = ../../../module\n");
    writeFile(repository + "/worktrees/tree/gitdir", at("tree/.git").toUtf8());
    writeFile(at("tree/.git"), "gitdir: ../super/.git/modules/module/worktrees/tree");
    CHECK(caseOf("tree").isEmpty());
    writeFile(at("super/module/.git"), "gitdir: ../.git/modules/module");
    CHECK(caseOf("tree") == "module");
}

TEST_CASE_METHOD(FinderWorld, "a worktree that was moved is refused until it is repaired")
{
    addWorktree("work", "one");
    QDir().rename(at("one"), at("moved"));
    CHECK(place("moved").problem.english().contains("git worktree repair"));
}

TEST_CASE_METHOD(FinderWorld, "an archive that is unpacked beside a case doesn't claim it")
{
    writeFile(at("worktrees/x/gitdir"), "../../evil/.git");
    writeFile(at("evil/.git"), "gitdir: ../worktrees/x");
    CHECK(caseOf("evil/work").isEmpty());
}

TEST_CASE_METHOD(FinderWorld, "a slip in the settings leaves no chat without its case")
{
    CHECK(caseOf("x") == "chat");
    cases.byName["chat"].folder = at("misspelt");
    CHECK(caseOf("x") == "chat");
    addCase("chat", "y");
    CHECK(caseOf("x").isEmpty());

    cases.byName.insert("relative", {.name = "relative", .folder = "samples"});
    CHECK(caseOf("home/samples") == "relative");
    cases.inUse.clear();
    cases.unknownInUse = "chta";
    CHECK(place("home").problem.english().contains("\"chta\""));
}

TEST_CASE_METHOD(FinderWorld, "a chat is in a case through a link in it, and after a renaming",
                 "[posix]")
{
    QDir().mkpath(at("big"));
    QFile::link(at("big"), at("work/firmware"));
    CHECK(caseOf("home", {"work/firmware"}) == "outer");
    CHECK(place("home", {"work/firmware"}).launch.workspace.isEmpty());

    const bridge::Placement renamed =
        finder.place({at("old name"), app::os::fileIdentity(at("x"))}, {});
    CHECK(renamed.launch.caseName == "chat");
    CHECK_FALSE(renamed.isFolderGone);
}

TEST_CASE_METHOD(FinderWorld, "only a folder directly below cases_folder becomes a case")
{
    folderOfCases = at("jobs");
    for (const char *folder :
         {"jobs/acme/deep", "jobs/.trash", "jobs/tree", "jobs-old/acme", "home"})
        QDir().mkpath(at(folder));
    writeFile(at("jobs/loose"), {});
    addCase("named", "jobs/beta");
    addWorktree("work", "jobs/tree");
    if (GENERATE(false, true))
        addCase("all", "jobs");

    CHECK(place("jobs/acme/deep").futureCaseFolder == at("jobs/acme"));
    CHECK(place("home", {"jobs/acme"}).futureCaseFolder == at("jobs/acme"));
    CHECK(place("jobs/acme", {}, "outer").futureCaseFolder.isEmpty());
    for (const char *folder :
         {"jobs", "jobs/.trash", "jobs/loose", "jobs/beta", "jobs/gone", "jobs-old/acme", "home"}) {
        CAPTURE(folder);
        CHECK(place(folder).futureCaseFolder.isEmpty());
    }
    if (!cases.byName.contains("all")) {
        CHECK(place("jobs/tree").futureCaseFolder.isEmpty());
        CHECK(place("jobs").followsSamples);
    }
}

TEST_CASE("any folder's name gives a valid name that no case has")
{
    const auto nameFor = [](const QString &name, const QStringList &taken = {}) {
        return app::CaseSettings::nameFor("/jobs/" + name, taken);
    };
    CHECK(nameFor("Müller & Söhne Ltd.") == "Muller-Sohne-Ltd");
    CHECK(nameFor("顧客", {"Case", "case-2"}) == "case-3");
    for (const QString &name : QStringList{"nul", "com1.x", "...", "_a", "-", QString(300, 'x'),
                                           QString(80, '_') + 'x'}) {
        CAPTURE(name);
        CHECK(app::CaseSettings::checkName(nameFor(name, {nameFor(name)})));
    }
}
