#pragma once

#include "app/handover/bag.h"
#include "app/handover/package_format.h"

#include <QHash>

namespace app {

/// Finds the samples of a package in the new case's folder by their SHA-256, and copies there those
/// that only the package has. No name in a package leads it out of that folder. All of this blocks.
class SamplePlacer
{

    Q_DISABLE_COPY_MOVE(SamplePlacer)

public:
    struct Placed
    {
        enum class State { Found, Unpacked, Missing };
        QString path;
        QString hash;
        State state = State::Missing;
    };

    /// `folder` is a real path. It need not exist yet.
    explicit SamplePlacer(QString folder)
        : m_folder(std::move(folder))
    {
    }
    /// Removes what `writeFiles` has made, unless `keepFiles` has been called.
    ~SamplePlacer();

    /// Decides where each sample is or will be, and writes nothing.
    bridge::Result<> plan(const QList<package::Sample> &samples, const bag::Checked &bag,
                          const Progress &progress);
    /// Makes the folder and the copies. It overwrites nothing.
    bridge::Result<> writeFiles(const Progress &progress);
    void keepFiles() { m_made.clear(); }

    const QList<Placed> &placed() const { return m_placed; }
    /// Says where a file that the package names is here.
    Placed placeOf(const QString &name, const QString &hash) const;

private:
    bridge::Result<> search(const QList<package::Sample> &samples, const Progress &progress);
    QString pathForCopy(const Placed &sample) const;
    bridge::Result<> makeFolder(const QString &path);

    const QString m_folder;
    QList<Placed> m_placed;
    QHash<QString, qsizetype> m_placeOfHash;
    QHash<QString, QString> m_packed; ///< The package's own files, by their hashes.
    QStringList m_made;               ///< The latest is first.
};

} // namespace app
