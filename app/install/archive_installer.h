#pragma once

#include "app/install/installer.h"

#include <QUrl>

namespace app {

/// The base of the installers of Node.js, the JDK and Ghidra. It gets an archive, checks its
/// SHA-256, and unpacks it.
class ArchiveInstaller : public Installer
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::ArchiveInstaller)

public:
    /// Which archive to install. If every member is empty, the installer gets the version that the
    /// installed REA needs from the tool's publisher.
    struct Source
    {
        QString version;
        QString file;
        QString url;
        /// If this is empty, `file` must have the SHA-256 that its publisher lists.
        QString sha256;

        bool namesArchive() const { return !file.isEmpty() || !url.isEmpty(); }
        bool isEmpty() const { return version.isEmpty() && !namesArchive(); }
        /// Reads a word of the command line as a version if it looks like one, and otherwise as a
        /// file.
        static Source fromWord(const QString &word);
    };

    bridge::Result<> check() const override;

protected:
    enum class Links { Refuse, Allow };

    /// The variable by which REA finds the tool, and whether the copy that REA finds now works.
    struct CurrentTool
    {
        QString variable;
        std::optional<bool> works; ///< Empty if REA couldn't be asked.
    };

    ArchiveInstaller(const QString &tool, QString title, Links links, Source source,
                     const Paths &paths, const SettingsStore &store, QObject *parent);

    void install(const Settings &settings, const QString &copy) final;
    /// Decides which archive to get. It must end by calling `obtain`, `keep` or `fail`.
    virtual void choose() = 0;
    /// Tests the tool that was unpacked into `folder`. It must end by calling `activate`, `adopt`
    /// or `fail`.
    virtual void tryOut(const QString &folder) = 0;

    /// Downloads a small file from the publisher, such as a list of checksums, and passes its bytes
    /// to `next`.
    void lookUp(const QUrl &url, const std::function<void(const QByteArray &)> &next);
    /// Gets, verifies and unpacks the archive. It comes from `url`, unless the user named another.
    /// Its SHA-256 must be one of `published`, unless the user gave one.
    void obtain(const QUrl &url, const QStringList &published);
    /// Removes what `obtain` has unpacked, so that another archive can be tried, and calls `next`.
    void discardUnpacked(const std::function<void()> &next);
    /// Activates a tool that REA finds by a variable, and sets that variable, unless this would
    /// override a working copy of the user's own. `objection` says why REA would refuse the new
    /// copy, and is empty if REA accepts it.
    void adopt(const CurrentTool &current, const QString &version, const QString &folder,
               const bridge::Text &objection);

    const Source &source() const { return m_source; }
    const Settings &settings() const { return m_settings; }
    const QString &copyFolder() const { return m_copy; }
    ReaLocator locator() const { return {m_settings, paths(), store().environment()}; }

private:
    void download(const QUrl &url, const QString &file,
                  const std::function<void(const QString &sha256)> &next);
    void unpack(const QString &archive);

    Links m_links;
    Source m_source;
    Settings m_settings;
    QString m_copy;
};

} // namespace app
