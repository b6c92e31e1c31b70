#pragma once

#include "support/guard.h"

#include <QStandardPaths>

/// Says so, and returns true, on a machine that can't make a sandbox at all.
inline bool lacksSandbox()
{
    const QString bubblewrap = QStandardPaths::findExecutable("bwrap");
    if (!bubblewrap.isEmpty()
        && QProcess::execute(bubblewrap, {"--unshare-all", "--ro-bind", "/", "/", "true"}) == 0)
        return false;
    WARN("Skipped: bubblewrap doesn't work here");
    return true;
}

/// A host with a global sandbox, the case "one", and a secret in the home and in its environment.
struct ConfinedHost : TestHost
{
    explicit ConfinedHost(const QString &mode = "offline", const QString &version = "6.10.1")
        : TestHost({{"SANDBOX", mode},
                    {"$DISPLAY", ":77"},
                    {"$CLOUD_KEY", "secret"},
                    {"$https_proxy", "http://127.0.0.1:1"}})
        , folder(addCase(*this))
    {
        writeFile(path("secret"), "x");
        // A sanitizer's list of known leaks is out of the sandbox's sight.
        report(*this, {"env", "set", "LSAN_OPTIONS", "detect_leaks=0", "DEMO_REA", version});
    }

    QString folder;
};

inline bool reaches(TestChat &chat, const QString &how, const QJsonValue &what)
{
    const QJsonValue reached = chat.call("reach", {{how, what}})["reached"];
    REQUIRE(reached.isBool());
    return reached.toBool();
}
