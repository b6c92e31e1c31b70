#pragma once

#include <string>

namespace bridge::keeper {

/// The program's private temporary folder. The keeper looks after it, because the keeper is still
/// there when the program or the host has been killed.
class TemporaryFolder
{
public:
    /// Makes the folder if the host has asked for one, and points TEMP and TMP at it.
    TemporaryFolder();
    /// Removes the folder, except for the files that the host asked to keep. Call it once no
    /// descendant is left.
    void remove() const;

private:
    std::wstring m_path;
    std::wstring m_keptPrefix;
};

} // namespace bridge::keeper
