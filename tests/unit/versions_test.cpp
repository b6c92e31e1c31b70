#include "app/install/ghidra_releases.h"
#include "app/rea/versions.h"
#include "support/basics.h"

using app::GhidraRelease;
using app::VersionRange;

TEST_CASE("a range of versions is read as npm reads it")
{
    const auto [range, inside, outside] = GENERATE(table<QString, QString, QString>({
        {"^22.23.4 || ^24.22.1 || >=26.12.1", "22.23.4 22.30.0 24.22.1 26.12.1 27.0.0",
         "20.19.0 22.23.3 23.0.0 24.11.0 25.9.0 26.12.0"},
        {">= 20 <23", "20.0.0 22.99.1", "19.9.9 23.0.0"},
        {">20.1 <=22", "20.2.0 22.5.0", "20.1.9 23.0.0"},
        {"~22.19.1", "22.19.1 22.19.7", "22.19.0 22.20.0"},
        {"^0.4.1", "0.4.9", "0.5.0"},
        {"20.1 - 22", "20.1.0 22.8.0", "20.0.9 23.0.0"},
        {"12.1.x", "12.1 12.1.4", "12.0.9 12.2"},
        {"=v12.2.0", "12.2", "12.2.1"},
    }));
    CAPTURE(range);
    for (const QString &version : inside.split(' '))
        CHECK(VersionRange(range).contains(QVersionNumber::fromString(version)));
    for (const QString &version : outside.split(' '))
        CHECK_FALSE(VersionRange(range).contains(QVersionNumber::fromString(version)));
}

TEST_CASE("a range that can't be read refuses no version, but an unknown version fits none")
{
    for (const char *text : {"", "*", "lts/iron", ">=22 or so"}) {
        CHECK(VersionRange(text).contains(QVersionNumber(18)));
        CHECK_FALSE(VersionRange(text).contains({}));
    }
}

TEST_CASE("Ghidra's release follows REA's words and the machine")
{
    const auto best = [](const QString &wanted, const GhidraRelease::Machine &machine) {
        const auto release = GhidraRelease::best(
            app::rea::ghidraAskedForIn("Set GHIDRA_INSTALL_DIR to an extracted Ghidra " + wanted
                                       + " release directory."),
            machine);
        return release ? release->version : "none";
    };
    const GhidraRelease::Machine pc{"linux", "x86_64"};
    const GhidraRelease::Machine mac{"darwin", "arm64"};
    CHECK(best("12.1.2", pc) == "12.1.2");
    CHECK(best("12.1.x", pc) == "12.1.4");
    CHECK(best("12.1.x", mac) == "12.1.4");
    CHECK(best("12.x (>=12.2)", pc) == "12.2");
    CHECK(best("12.x (>=12.2)", mac) == "none");
    const GhidraRelease::Machine windows{"winnt", "x86_64"};
    CHECK(best("12.x (>=12.2)", windows) == "12.2");
    CHECK(windows.decompiler().endsWith("/os/win_x86_64/decompile.exe"));
    CHECK(mac.decompiler().endsWith("/os/mac_arm_64/decompile"));
    CHECK(best("12.x (>=12.2)", {"linux", "arm64"}) == "none");
    CHECK(best("12.x (>=12.3)", pc) == "none");
}
