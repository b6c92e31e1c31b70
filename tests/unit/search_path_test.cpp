#include "app/platform/search_path.h"
#include "support/basics.h"

#include <QTemporaryDir>

TEST_CASE("relative and empty entries of PATH are left out", "[posix]")
{
    CHECK(app::foldersOf("/a:.::bin:/b") == QStringList{"/a", "/b"});
}

TEST_CASE("the first folder in which the name is a program wins", "[posix]")
{
    const QTemporaryDir root;
    writeFile(root.filePath("plain/tool"), "");
    writeFile(root.filePath("folder/tool/inner"), "");
    writeScript(root.filePath("first/tool"), "true");
    writeScript(root.filePath("second/tool"), "true");
    const QStringList folders{root.filePath("plain"), root.filePath("folder"),
                              root.filePath("first"), root.filePath("second")};
    CHECK(app::firstProgram("tool", folders) == root.filePath("first/tool"));
}

TEST_CASE("with no folders to search, our own PATH is not searched")
{
    CHECK(app::firstProgram("sh", {}).isEmpty());
}

TEST_CASE("a package manager's batch file gives its script, and any other gives none")
{
    // These are the lines that matter in what npm, pnpm and Volta write, and in npm's own npx.cmd.
    CHECK(app::scriptInBatchFile(R"(IF EXIST "%dp0%\node.exe" (
        "%_prog%"  "%dp0%\node_modules\rea-agents\scripts\rea.mjs" %*)")
          == "node_modules/rea-agents/scripts/rea.mjs");
    CHECK(app::scriptInBatchFile(R"(node  "%~dp0\..\my tools\rea.mjs" %*)")
          == "../my tools/rea.mjs");
    CHECK(app::scriptInBatchFile("volta run %~n0 %*").isEmpty());
    CHECK(app::scriptInBatchFile(R"(SET "NPM_PREFIX_JS=%~dp0\node_modules\npm\bin\npm-prefix.js"
        SET "NPX_CLI_JS=%~dp0\node_modules\npm\bin\npx-cli.js"
        SET "NPM_PREFIX_NPX_CLI_JS=%%F\node_modules\npm\bin\npx-cli.js")")
          == "node_modules/npm/bin/npx-cli.js");
}
