#include "app/install/archive_installer.h"

#include "app/install/download.h"
#include "app/platform/files.h"
#include "app/rea/launch/variables.h"
#include "bridge/base/folders.h"
#include "bridge/process/off_thread.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {

ArchiveInstaller::Source ArchiveInstaller::Source::fromWord(const QString &word)
{
    static const QRegularExpression number(uR"(\Av?(\d+(\.\d+){0,2})\z)"_s);
    const QString version = number.match(word).captured(1);
    return {.version = version, .file = version.isEmpty() ? expandHome(word) : QString()};
}

ArchiveInstaller::ArchiveInstaller(const QString &tool, QString title, Links links, Source source,
                                   const Paths &paths, const SettingsStore &store, QObject *parent)
    : Installer(tool, std::move(title), paths, store, parent)
    , m_links(links)
    , m_source(std::move(source))
{
}

Result<> ArchiveInstaller::check() const
{
    static const QRegularExpression digest(uR"(\A[0-9a-fA-F]{64}\z)"_s);
    const auto &[version, file, address, sha256] = m_source;
    const QUrl url(address);
    if (!(version + file).isEmpty() && !address.isEmpty())
        return failure(ErrorCode::InvalidArgument, trText("Give either a file or a URL."));
    if (!file.isEmpty() && !QFileInfo(file).isFile())
        return failure(ErrorCode::InvalidArgument, trText("There is no file %1.").arg(file));
    if (!address.isEmpty()
        && (url.host().isEmpty() || (url.scheme() != u"https" && url.scheme() != u"http")))
        return failure(ErrorCode::InvalidArgument,
                       trText("The URL must start with https:// or http://."));
    if (sha256.isEmpty() ? !address.isEmpty()
                         : !sha256.contains(digest) || !m_source.namesArchive())
        return failure(ErrorCode::InvalidArgument,
                       trText("Another version needs its URL or file, and its SHA-256 as 64 "
                              "hexadecimal digits."));
    return {};
}

void ArchiveInstaller::install(const Settings &settings, const QString &copy)
{
    m_settings = settings;
    m_copy = copy;
    announce(trText("Checking what REA needs"));
    choose();
}

void ArchiveInstaller::lookUp(const QUrl &url, const std::function<void(const QByteArray &)> &next)
{
    announce(trText("Looking up %1").arg(title()));
    const QString file = m_copy + "/listing"_L1;
    download(url, file, [this, file, next](const QString &) {
        const auto text = readTextFile(file);
        QFile::remove(file);
        if (text)
            next(text->value_or(QByteArray()));
        else
            fail(text.error());
    });
}

void ArchiveInstaller::obtain(const QUrl &url, const QStringList &published)
{
    const bool isFile = !m_source.file.isEmpty();
    announce(isFile ? trText("Verifying the archive") : trText("Downloading %1").arg(title()));
    const QUrl from = isFile ? QUrl::fromLocalFile(QFileInfo(m_source.file).absoluteFilePath())
                      : m_source.url.isEmpty() ? url
                                               : QUrl(m_source.url);
    const QStringList expected =
        m_source.sha256.isEmpty() ? published : QStringList{m_source.sha256};
    const QString archive = m_copy + "/archive"_L1;
    download(from, archive, [this, archive, expected](const QString &digest) {
        if (expected.contains(digest, Qt::CaseInsensitive))
            unpack(archive);
        else
            fail(trText("The archive's SHA-256 is %1, not %2, so it wasn't unpacked.")
                     .arg(digest, expected.join(u" / ").toLower()));
    });
}

void ArchiveInstaller::download(const QUrl &url, const QString &file,
                                const std::function<void(const QString &)> &next)
{
    auto *transfer = new Download(url, file, work());
    connect(transfer, &Download::progressed, work(),
            [this](qint64 done, qint64 total) { advance(done, total); });
    connect(transfer, &Download::failed, work(), [this, url](const bridge::Text &why) {
        fail(trText("%1 couldn't be had: %2")
                 .arg(url.toDisplayString(QUrl::RemoveQuery | QUrl::RemoveUserInfo), why));
    });
    connect(transfer, &Download::finished, work(), [transfer, next](const QByteArray &digest) {
        transfer->deleteLater();
        next(QString::fromLatin1(digest));
    });
}

void ArchiveInstaller::unpack(const QString &archive)
{
    announce(trText("Unpacking %1").arg(title()));
    const QString files = m_copy + "/files"_L1;
    QDir().mkpath(files);
    const bool allowsLinks = m_links == Links::Allow && !bridge::isWindows;
    const QStringList arguments{allowsLinks ? u"unpack-with-links"_s : u"unpack"_s, archive};
    runStep(
        {paths().archiver, arguments, store().environment(), files},
        [this, size = QFileInfo(archive).size()](const QByteArray &line) {
            advance(std::min(line.toLongLong(), size), size);
        },
        [this, archive, files] {
            QFile::remove(archive);
            const QFileInfoList tops = QDir(files).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
            tryOut(tops.size() == 1 ? tops.first().filePath() : files);
        });
}

void ArchiveInstaller::discardUnpacked(const std::function<void()> &next)
{
    bridge::runOffThread(
        work(), [files = m_copy + "/files"_L1] { QDir(files).removeRecursively(); }, next);
}

void ArchiveInstaller::adopt(const CurrentTool &current, const QString &version,
                             const QString &folder, const bridge::Text &objection)
{
    const bool isRefused = !objection.isEmpty();
    if (isRefused && current.works == true)
        return fail(bridge::Text::join(
            {objection, trText("The %1 that you have works, so it stays.").arg(title())}));
    if (isRefused)
        warn(objection);

    const QString configured = locator().environment().value(current.variable);
    const bool isOurs =
        bridge::isWithin(QDir::cleanPath(configured), QDir::cleanPath(paths().toolsFolder));
    // If the variable is unset and the tool works, REA found the user's own copy on PATH.
    const bool maySetVariable =
        isOurs
        || (configured.isEmpty() ? current.works != true : current.works == false && !isRefused);
    if (!maySetVariable) {
        warn(trText("REA goes on using your own %1. To use this copy, set %2 to %3.")
                 .arg(title(), current.variable, folder));
        return activate(version, [folder] { return folder; });
    }
    if (!isOurs && !configured.isEmpty())
        warn(trText("REA can't use %1, so for REA %2 now names this copy.")
                 .arg(configured, current.variable));
    activate(version, [settings = store(), variable = current.variable, folder] {
        return rea::saveVariables(settings, {{variable, QDir::toNativeSeparators(folder)}})
            .map([&folder] { return folder; });
    });
}

} // namespace app
