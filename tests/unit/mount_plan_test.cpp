#include "app/rea/sandbox/mount_plan.h"
#include "support/basics.h"

#include <QDir>
#include <QTemporaryDir>

namespace {

struct PlanWorld
{
    PlanWorld()
    {
        for (const char *file : {"home/own/token", "home/case/sample", "home/tools/1/rea"})
            writeFile(at(file), "x");
        QFile::link(at("home/tools/1"), at("home/tools/current"));
        QFile::link(at("home/own"), at("home/case/link"));
    }
    QString at(const QString &name) const { return QDir(root.path()).canonicalPath() + '/' + name; }
    QString options() const { return plan.options().join(' ').remove(at("")); }

    QTemporaryDir root;
    app::rea::MountPlan plan;
};

} // namespace

TEST_CASE_METHOD(PlanWorld, "a sandbox's outer mounts come before those within them")
{
    plan.allowWriting(at("home/case"));
    plan.allowReading(at("home"));
    plan.hide(at("home/own"));
    plan.allowReading(at("missing"));
    CHECK(options() == "--ro-bind home home --tmpfs home/own --bind home/case home/case");
    CHECK_FALSE(plan.shows(at("home/own/token")));
    CHECK(plan.shows(at("home/tools")));
}

TEST_CASE_METHOD(PlanWorld, "a path with a link works in the sandbox as it does outside", "[posix]")
{
    plan.allowReading(at("home/tools/current"));
    CHECK(options()
          == "--ro-bind home/tools/1 home/tools/1 --symlink home/tools/1 home/tools/current");
}

TEST_CASE_METHOD(PlanWorld, "a link in a readable folder works through each link that follows it",
                 "[posix]")
{
    writeFile(at("run/stub/resolv.conf"), "x");
    QDir().mkpath(at("etc"));
    QFile::link("stub", at("run/current"));
    QFile::link("../run/current/resolv.conf", at("etc/resolv.conf"));
    plan.allowReading(at("etc"));
    plan.allowReading(at("etc/resolv.conf"));
    CHECK(options()
          == "--ro-bind etc etc --ro-bind run/stub/resolv.conf run/stub/resolv.conf --symlink "
             "run/stub run/current");
    CHECK(plan.shows(at("run/current/resolv.conf")));
    CHECK_FALSE(plan.shows(at("run/current/other")));
}

TEST_CASE_METHOD(PlanWorld, "a link that a sandbox could have made shows it nothing", "[posix]")
{
    plan.allowWriting(at("home/case"));
    plan.allowReading(at("home/case/link"));
    plan.allowWriting(at("home/case/link"));
    CHECK(options() == "--bind home/case home/case");
}
