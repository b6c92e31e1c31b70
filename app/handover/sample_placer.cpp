#include "app/handover/sample_placer.h"

#include "app/platform/files.h"
#include "bridge/base/folders.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {

namespace {

using PlacedState = SamplePlacer::Placed::State;

/// Returns a relative path for a name from a package. Of one that leads anywhere else, only the
/// last part is left.
QString nameInsideFolder(const QString &name)
{
    static const QRegularExpression leavesFolder(uR"(^/|[\\:\x00]|(^|/)\.\.(/|$))"_s);
    static const QRegularExpression allButLastPart(uR"(^.*[/\\:\x00])"_s,
                                                   QRegularExpression::DotMatchesEverythingOption);
    const QString whole = QString::fromUtf8(name.right(4096).toUtf8());
    const QString inside =
        whole.contains(leavesFolder) ? QString(whole).remove(allButLastPart) : whole;
    return inside.isEmpty() || inside == u".." ? u"sample"_s : QDir::cleanPath(inside);
}

/// Returns a name that every system takes, and that no agent reads as its settings or instructions.
QString harmlessFileName(const QString &path)
{
    static const QRegularExpression unfit(uR"([\p{C}<>"|?*]|^[.-]|[. ]$)"_s);
    static const QRegularExpression device(uR"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    const QString name =
        QString::fromUtf8(QFileInfo(path).fileName().right(60).toUtf8()).replace(unfit, u"_"_s);
    return (name.contains(device) ? u"_"_s : QString()) + name
           + (name.endsWith(u".md", Qt::CaseInsensitive) ? u".sample"_s : QString());
}

} // namespace

SamplePlacer::~SamplePlacer()
{
    for (const QString &path : std::as_const(m_made))
        std::ignore = QDir().rmdir(path) || QFile::remove(path);
}

Result<> SamplePlacer::plan(const QList<package::Sample> &samples, const bag::Checked &bag,
                            const Progress &progress)
{
    for (const auto &[path, hash] : bag.hashes.asKeyValueRange()) {
        if (bridge::isWithin(path, bag.data + u'/' + package::samplesFolder))
            m_packed.insert(hash, path);
    }
    for (const package::Sample &each : samples) {
        const bridge::Sample &sample = each.known.sample;
        if (m_placeOfHash.contains(sample.hash))
            continue;
        m_placed.append(placeOf(sample.name, sample.hash));
        if (!sample.hash.isEmpty())
            m_placeOfHash.insert(sample.hash, m_placed.size() - 1);
    }
    return search(samples, progress).map([this] {
        for (Placed &sample : m_placed) {
            if (sample.state == PlacedState::Missing && m_packed.contains(sample.hash))
                sample = {pathForCopy(sample), sample.hash, PlacedState::Unpacked};
        }
    });
}

Result<> SamplePlacer::search(const QList<package::Sample> &samples, const Progress &progress)
{
    // Only a file of a sample's size is read, unless the package doesn't know one's size.
    QSet<qint64> sizes;
    for (const package::Sample &each : samples) {
        if (!each.known.sample.hash.isEmpty())
            sizes.insert(each.bytes.value_or(-1));
    }
    qsizetype missing = m_placeOfHash.size();
    const auto look = [&](const QFileInfo &file) {
        const bool mayFit = file.isFile() && (sizes.contains(file.size()) || sizes.contains(-1))
                            && bridge::isSamePath(realPath(file.filePath()), file.filePath());
        const qsizetype place = mayFit ? m_placeOfHash.value(
                                    bag::hashOf(file.filePath(), progress).value_or(QString()), -1)
                                       : -1;
        if (place >= 0 && m_placed[place].state == PlacedState::Missing) {
            m_placed[place] = {file.filePath(), m_placed[place].hash, PlacedState::Found};
            --missing;
        }
    };
    for (qsizetype place = 0; place < m_placed.size() && progress.advance(); ++place)
        look(QFileInfo(m_placed[place].path));
    for (QDirIterator each(m_folder, QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                           QDirIterator::Subdirectories);
         missing > 0 && each.hasNext() && progress.advance();)
        look(each.nextFileInfo());
    return progress.advance();
}

SamplePlacer::Placed SamplePlacer::placeOf(const QString &name, const QString &hash) const
{
    if (m_placeOfHash.contains(hash))
        return m_placed[m_placeOfHash.value(hash)];
    if (name.isEmpty())
        return {{}, hash};
    const QString path = QDir::cleanPath(m_folder + u'/' + nameInsideFolder(name));
    // A folder has no hash, so only its name can say which it is.
    const bool isThere =
        hash.isEmpty() && isFolder(path) && bridge::isSamePath(realPath(path), path);
    return {path, hash, isThere ? PlacedState::Found : PlacedState::Missing};
}

/// The top of a case's folder is where agents and editors look for their settings, so each copy
/// gets a new folder below it.
QString SamplePlacer::pathForCopy(const Placed &sample) const
{
    const QString stem = m_folder + "/sample-"_L1 + sample.hash.left(12);
    QString folder = stem;
    for (int number = 2; QFileInfo(folder).isSymLink() || pathExists(folder); ++number)
        folder = u"%1-%2"_s.arg(stem, QString::number(number));
    return folder + u'/' + harmlessFileName(sample.path);
}

Result<> SamplePlacer::makeFolder(const QString &path)
{
    if (isFolder(path))
        return {};
    const QString parent = QFileInfo(path).path();
    return (parent == path ? Result<>() : makeFolder(parent)).and_then([&]() -> Result<> {
        if (!QDir().mkdir(path))
            return cannotWrite(path, qt_error_string());
        m_made.prepend(path);
        return {};
    });
}

Result<> SamplePlacer::writeFiles(const Progress &progress)
{
    Result<> done = makeFolder(m_folder);
    for (const Placed &sample : std::as_const(m_placed)) {
        if (done && sample.state == PlacedState::Unpacked)
            done = makeFolder(QFileInfo(sample.path).path())
                       .and_then([&] {
                           return bag::hashOf(m_packed.value(sample.hash), progress, sample.path);
                       })
                       .map([&](const QString &) { m_made.prepend(sample.path); });
    }
    return done;
}

} // namespace app
