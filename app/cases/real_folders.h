#pragma once

#include <QHash>
#include <QStringList>

#include <memory>

namespace app {

/// Follows the links in the paths of folders, any of which may be on a drive that doesn't answer.
/// Any thread may use it, and its copies share what they have learnt.
class RealFolders
{
public:
    RealFolders();

    /// Returns the real path of each folder, by the path that was given. It blocks, but gives up
    /// on a slow folder after half a second, and goes by what it last saw there.
    QHash<QString, QString> of(const QStringList &folders) const;

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

} // namespace app
