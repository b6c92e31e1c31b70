#pragma once

#include <array>
#include <climits>

namespace bridge::keeper {

/// The program's private temporary folder. The keeper looks after it, because the keeper is still
/// there when the program or the host has been killed.
class TemporaryFolder
{
public:
    /// Makes the folder if the host has asked for one, and points TMPDIR at it.
    void create();
    /// Removes the folder, except for the files that the host asked to keep. Call it once no
    /// descendant is left.
    void remove() const;
    /// Returns an empty text if there is no folder.
    const char *path() const { return m_path.data(); }

private:
    std::array<char, PATH_MAX> m_path{};
    std::array<char, NAME_MAX> m_keptPrefix{};
};

} // namespace bridge::keeper
