#include "app/platform/search_path.h"
#include "support/basics.h"

#include <QTemporaryDir>

TEST_CASE("relative and empty entries of PATH are left out")
{
    CHECK(app::foldersOf("/a:.::bin:/b") == QStringList{"/a", "/b"});
}

TEST_CASE("the first folder in which the name is a program wins")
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
