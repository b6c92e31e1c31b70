#define CATCH_CONFIG_RUNNER
#include "support/catch_runner.h"

#include "support/catch.h"

int runCatch(int argc, char **argv)
{
    return Catch::Session().run(argc, argv);
}
