#pragma once

#include "support/cases.h"

/// A tool of the demo server that is in `@run` in every version.
constexpr const char *runner = "capture_process_scenario";

inline QJsonValue nextApproval(const Sandbox &box)
{
    QJsonValue first;
    REQUIRE(eventually([&] { return (first = report(box, {"approvals"})[0]).isObject(); }));
    return first;
}

inline QString textOf(const QJsonValue &reply)
{
    return reply["result"]["content"][0]["text"].toString();
}

inline bool isDenial(const QJsonValue &reply)
{
    return reply["result"]["isError"] == true && textOf(reply).startsWith("The user's rule");
}
