// rea-bridge-sample KEY
//
// A harmless program to try an engine on. The set-up decompiles its check of the key, and the
// manual's first case finds the key that it accepts. The bridge never runs it.

#include <cstdio>
#include <cstring>

#ifdef _WIN32
#define EXPORTED [[gnu::dllexport]]
#else
#define EXPORTED [[gnu::visibility("default")]]
#endif

// NOLINTNEXTLINE(readability-identifier-naming): An analyst reads this name in the decompiler.
extern "C" EXPORTED [[gnu::noinline]] bool check_key(const char *key)
{
    return std::strcmp(key, "open-sesame") == 0;
}

int main(int argc, char **argv)
{
    const bool isRight = argc == 2 && check_key(argv[1]);
    std::puts(isRight ? "Welcome" : "Wrong key");
    return isRight ? 0 : 1;
}
