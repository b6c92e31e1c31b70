#include "app/cases/namesake.h"

#include "app/journal/journal_database.h"
#include "app/platform/files.h"
#include "app/platform/os.h"

#include <QDir>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {

constexpr auto setAsideMarker = "/set-aside"_L1;

bool isSetAsideNamesake(const QString &root)
{
    return QFileInfo::exists(root + setAsideMarker);
}

Result<QString> setNamesakeAside(CaseArchive &archive, const QString &name,
                                 const QString &journalFile)
{

    const QString &root = archive.folders().root;
    if (isSetAsideNamesake(root))
        return removeFile(root + setAsideMarker).map([] { return QString(); });

    const auto journal =
        QFileInfo::exists(journalFile) ? JournalDatabase::open(journalFile) : nullptr;
    const Result<bool> hasRows = journal.and_then(
        [&name](const auto &opened) { return opened ? opened->hasCase(name) : false; });
    if (!hasRows)
        return bridge::failure(hasRows.error());
    if (!*hasRows && !QFileInfo::exists(root))
        return QString();

    const QString stem = name.left(40) + QDate::currentDate().toString(u"'-removed-'yyyy-MM-dd");
    const QDir cases = QFileInfo(root).dir();
    QString newName = stem;
    for (int number = 2; cases.exists(newName); ++number)
        newName = u"%1-%2"_s.arg(stem).arg(number);
    const QString newRoot = cases.filePath(newName);
    // The folder is made even if there are only rows, so that its name counts as taken.
    return archive.moveAway(newRoot)
        .and_then([&] { return os::ensurePrivateFolder(newRoot); })
        .and_then([&] { return createEmptyFile(newRoot + setAsideMarker); })
        .and_then([&] { return *hasRows ? (*journal)->renameCase(name, newName) : Result<>(); })
        .map([&] { return newName; });
}

} // namespace app
