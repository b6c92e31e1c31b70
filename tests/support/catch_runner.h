#pragma once

/// Apart from any main, as Catch2 2 compiles its whole implementation behind it.
int runCatch(int argc, char **argv);
