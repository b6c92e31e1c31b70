#include "app/cli/command.h"
#include "support/catch.h"

#include <QSet>

using namespace app;

TEST_CASE("each command is in the table once, and after its group")
{
    QSet<QString> seen;
    for (const cli::Command &command : cli::commands()) {
        const QString name = command.name;
        CAPTURE(name);
        CHECK_FALSE(seen.contains(name));
        seen.insert(name);
        CHECK(seen.contains(name.section(' ', 0, 0)));
    }
}

TEST_CASE("no two parameters of a command share a key")
{
    for (const cli::Command &command : cli::commands()) {
        QStringList keys;
        for (const cli::Parameter &parameter : command.parameters)
            keys.append(parameter.key);
        keys.removeAll("");
        CAPTURE(command.name);
        CHECK(keys.removeDuplicates() == 0);
    }
}

TEST_CASE("a host finds the handler of each command that our own programs send")
{
    namespace names = control::names;
    const QString name = GENERATE(as<QString>(), names::ping, names::reload, names::show,
                                  names::status, names::sessions, names::token, names::stop);
    CHECK(cli::handlerOf(name));
}

TEST_CASE("a host has no handler for a group, or for an unknown command")
{
    CHECK_FALSE(cli::handlerOf(GENERATE("config", "nonsense")));
}
