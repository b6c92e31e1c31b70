#pragma once

#include "bridge/process/keeper/objects_windows.h"

#include <QString>

/// Users, access lists and paths, in the forms that the calls of Windows take.
namespace bridge::windows {

struct LocalFreer
{
    void operator()(void *memory) const { ::LocalFree(memory); }
};
/// Memory that a call of Windows has allocated for us.
using LocalMemory = std::unique_ptr<void, LocalFreer>;

/// Returns an absolute path with backslashes, in the form that may be longer than MAX_PATH.
std::wstring longPath(const QString &path);

/// Opens a file or folder, and leaves others free to change, rename or delete it meanwhile.
Handle openShared(const QString &path, DWORD rights = 0, DWORD flags = 0);
/// Opens an open file again, with the right to change its access list, which Qt doesn't ask for.
Handle reopenForAccessList(int descriptor);

/// Returns the security identifier of a process's user as text, or nothing if it can't be read.
QString userOf(HANDLE process);
const QString &thisUser();

/// Returns the security identifier of the owner of a file, folder or pipe, in the same form.
QString ownerOf(HANDLE object);

/// Gives this user and the system all rights to an object, and takes away those of everyone else.
/// A folder passes that on to what is in it. The handle needs the right WRITE_DAC.
bool restrictToThisUser(HANDLE object);

} // namespace bridge::windows
