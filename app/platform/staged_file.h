#pragma once

#include "bridge/base/result.h"

#include <QTemporaryDir>

#include <memory>

namespace app {

/// A file that another program writes for us in a private folder, and that then takes the place
/// of its target in one step. Destroying this removes the folder.
class StagedFile
{
public:
    static bridge::Result<std::shared_ptr<StagedFile>> beside(const QString &target);

    explicit StagedFile(const QString &target);

    /// Returns the path that the other program should write to.
    QString path() const;
    /// Moves the file over its target, readable by its owner alone, and returns its size.
    bridge::Result<qint64> publish() const;

private:
    QString m_target;
    QTemporaryDir m_folder;
};

} // namespace app
