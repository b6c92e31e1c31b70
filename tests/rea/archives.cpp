#include "rea/archives.h"

#include <QCryptographicHash>

#include <archive.h>
#include <archive_entry.h>

QString writeArchive(const QString &path, const QList<ArchiveEntry> &entries)
{
    const std::unique_ptr<archive, decltype(&archive_write_free)> out(archive_write_new(),
                                                                      archive_write_free);
    REQUIRE(archive_write_set_format_filter_by_ext(out.get(), qPrintable(path)) == ARCHIVE_OK);
#ifdef Q_OS_WIN
    REQUIRE(archive_write_set_options(out.get(), "hdrcharset=UTF-8") == ARCHIVE_OK);
    REQUIRE(archive_write_open_filename_w(out.get(), path.toStdWString().c_str()) == ARCHIVE_OK);
#else
    REQUIRE(archive_write_open_filename(out.get(), qPrintable(path)) == ARCHIVE_OK);
#endif
    for (const auto &[name, content, isLink] : entries) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(
            archive_entry_new(), archive_entry_free);
#ifdef Q_OS_WIN
        archive_entry_copy_pathname_w(entry.get(), QString(name).toStdWString().c_str());
#else
        archive_entry_set_pathname(entry.get(), name.constData());
#endif
        archive_entry_set_mode(entry.get(), (isLink ? AE_IFLNK : AE_IFREG) | 0755);
        archive_entry_set_symlink(entry.get(), isLink ? content.constData() : nullptr);
        archive_entry_set_size(entry.get(), isLink ? 0 : content.size());
        REQUIRE(archive_write_header(out.get(), entry.get()) == ARCHIVE_OK);
        if (!isLink)
            archive_write_data(out.get(), content.constData(), content.size());
    }
    REQUIRE(archive_write_close(out.get()) == ARCHIVE_OK);
    return QCryptographicHash::hash(readFile(path), QCryptographicHash::Sha256).toHex();
}
