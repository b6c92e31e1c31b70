#include "fuzz.h"

#include "app/archiver/archiver.h"
#include "app/handover/package_import.h"
#include "app/journal/journal_database.h"
#include "app/platform/files.h"
#include "bridge/base/folders.h"

#include <QDirIterator>

#include <array>

namespace fuzz {

namespace {

void putFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    expect(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(),
           "a file is written");
}

bool unpackInto(const QString &folder, const QString &zip)
{
    const QString before = QDir::currentPath();
    QDir::setCurrent(folder);
    bool isUnpacked = true;
    try {
        archiver::unpack(zip.toStdString(), archiver::Kind::Package, [](std::int64_t) {});
    } catch (const std::runtime_error &) {
        isUnpacked = false;
    }
    QDir::setCurrent(before);
    return isUnpacked;
}

/// No mutation would get past the hashes, so the parts of the input become the files of a sound
/// bag.
bool sealInto(const QString &folder, const QByteArray &input)
{
    using namespace app::package;
    static constexpr std::array names{
        infoFile,     samplesFile,  editsFile,
        evidenceFile, unknownsFile, journalFile,
        resultsFile,  notesFile,    QLatin1StringView("samples/packed")};
    const QByteArrayList parts = input.split('\f');
    for (qsizetype index = 0; index < std::ssize(names); ++index)
        putFile(folder + "/data/" + names.at(index), parts.value(index));
    return app::bag::seal(folder, {}).has_value();
}

} // namespace

/// An input that starts like a zip is one. Any other has the files of a package between form feeds.
void package(const QByteArray &input)
{
    static const QTemporaryDir scratch;
    const QString folder = scratch.filePath("home/case");
    const app::Paths paths{.casesFolder = scratch.filePath("cases"),
                           .journalFile = scratch.filePath("journal/file")};
    putFile(scratch.filePath("input.zip"), input);
    {
        auto work = app::WorkFolder::make(paths);
        expect(work.has_value(), "a work folder is made");
        const QString contents = (*work)->contents();
        const bool isThere = input.startsWith("PK")
                                 ? unpackInto(contents, scratch.filePath("input.zip"))
                                 : sealInto(contents, input);
        for (QDirIterator each(contents, QDir::Files | QDir::System | QDir::Hidden,
                               QDirIterator::Subdirectories);
             each.hasNext();) {
            const QFileInfo file = each.nextFileInfo();
            expect(!file.isSymLink() && !file.permission(QFile::ExeOwner),
                   "only plain files are unpacked");
        }
        app::PackageImport import(std::move(*work), folder, paths.journalFile, {});
        const auto summary =
            isThere && import.check()
                ? import.read(oneIn(2, input)).value_or(app::PackageImport::Summary())
                : app::PackageImport::Summary();
        for (const app::SamplePlacer::Placed &sample : summary.samples)
            expect(sample.path.isEmpty() || bridge::isWithin(QDir::cleanPath(sample.path), folder),
                   "a sample stays in the folder");
    }
    constexpr auto everything =
        QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    QStringList left =
        QDir(scratch.path()).entryList(everything) + QDir(paths.casesFolder).entryList(everything);
    left.removeAll("journal");
    expect(left == QStringList{"cases", "input.zip"},
           "an import that isn't published leaves no file");
    const auto journal = app::JournalDatabase::open(paths.journalFile);
    expect(journal
               && (*journal)->file().valueOf(
                      "SELECT (SELECT count(*) FROM entries) + count(*) FROM results")
                      == QVariant(0),
           "nor any row");
}

} // namespace fuzz
