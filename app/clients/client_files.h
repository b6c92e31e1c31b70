#pragma once

#include "app/clients/client_entries.h"
#include "app/clients/file_change.h"

#include <QSet>

#include <map>

namespace app {

/// A server entry in one of a client's files that either leads to the bridge or starts REA
/// directly.
struct FoundEntry
{
    enum class Role {
        Ours,   ///< It has our name, so we may update and remove it.
        Alias,  ///< It leads to the bridge under a name that the user chose, so we leave it alone.
        Direct, ///< It starts a REA that the bridge doesn't see.
    };

    Role role = Role::Ours;
    QString file;
    ConfigText::Path path;
    QJsonObject value;
    /// The folder of the project or profile that the entry applies to. Empty if it applies to all.
    QString scope;
    /// Whether the entry is in a project's own file. Other people may share such a file, so we
    /// never write to it.
    bool isShared = false;
    bool isOn = true;

    QString name() const { return path.last(); }
    /// Returns a key that identifies the entry: its file, and its path in that file.
    QStringList place() const { return QStringList{file} + path; }
};

/// All the files from which one client reads its servers, held in memory for reading and editing.
/// This class never writes to the disk.
class ClientFiles
{
    DECLARE_TR_TEXT(app::ClientFiles)

public:
    /// Reads the files. It fails if the client's main file is unreadable. Any other unreadable file
    /// is skipped, and listed in `problems`.
    static bridge::Result<ClientFiles> read(const ClientSpec &client, const BridgeAddress &bridge,
                                            const bridge::Environment &environment);

    /// Returns the entries with the edits made so far, starting with those of the main file.
    QList<FoundEntry> entries() const;
    /// Returns an empty entry at the place where a new one of this name belongs, for all projects.
    FoundEntry newEntry(const QString &name) const;
    bool has(const QString &file) const { return m_files.contains(file); }
    /// Edits the text of one of these files, and names the file in an error.
    bridge::Result<> edit(const QString &file,
                          const std::function<bridge::Result<>(ConfigText &)> &change);
    /// Writes the entry's value into its file's text. Only the members that differ are rewritten,
    /// so the comments on the others are kept.
    bridge::Result<> store(const FoundEntry &entry);

    QList<FileChange> changes() const;
    /// Returns the reason why each skipped file couldn't be read.
    const QList<bridge::Text> &problems() const { return m_problems; }

private:
    struct File
    {
        QByteArray original;
        std::unique_ptr<ConfigText> text;
    };

    /// A table of servers.
    struct Table
    {
        QString file;
        ConfigText::Path path;
        QString scope;
        bool isShared = false;
    };

    ClientFiles(const ClientSpec &client, BridgeAddress bridge);

    bridge::Result<> load(const Table &table);
    void loadIfThere(const Table &table);
    void loadProjects();
    void collect(Table table, QJsonObject servers, QList<FoundEntry> &found) const;

    const ClientSpec *m_client;
    BridgeAddress m_bridge;
    std::map<QString, File> m_files;
    QSet<QString> m_realPaths;
    QList<Table> m_tables; ///< One for each file, the main one first.
    QList<bridge::Text> m_problems;
};

} // namespace app
