#include "app/clients/client_files.h"

#include "app/platform/files.h"

#include <QDir>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {
namespace {

Result<> assign(ConfigText &text, const ConfigText::Path &path, const QJsonValue &value)
{
    const QJsonValue old = text.get(path);
    if (value.isUndefined())
        return text.remove(path);
    if (!old.isObject() || !value.isObject())
        return text.set(path, value);
    QStringList keys = value.toObject().keys() + old.toObject().keys();
    keys.removeDuplicates();
    for (const QString &key : std::as_const(keys)) {
        // An inline table in TOML can only be replaced whole.
        if (old[key] != value[key] && !assign(text, path + QStringList{key}, value[key]))
            return text.set(path, value);
    }
    return {};
}

/// Whether the servers are nested in the member that `client.innerTable` names. If that member has
/// a "type", it is just a server that happens to have this name.
bool hasInnerTable(const ClientSpec &client, const QJsonObject &table)
{
    const QJsonValue inner = table[client.innerTable];
    return !client.innerTable.isEmpty() && inner.isObject() && !inner[u"type"].isString();
}

} // namespace

ClientFiles::ClientFiles(const ClientSpec &client, BridgeAddress bridge)
    : m_client(&client)
    , m_bridge(std::move(bridge))
{
}

Result<ClientFiles> ClientFiles::read(const ClientSpec &client, const BridgeAddress &bridge,
                                      const bridge::Environment &environment)
{
    ClientFiles files(client, bridge);
    if (const Result<> loaded = files.load({client.file(environment), {client.table}}); !loaded)
        return bridge::failure(loaded.error());
    for (const QString &place : client.files)
        files.loadIfThere({expandPlace(place, environment), {client.table}});
    for (const auto &[place, parentKey] : client.otherFiles) {
        const ConfigText::Path path =
            parentKey.isEmpty() ? QStringList{client.table} : QStringList{parentKey, client.table};
        const QStringList halves = place.split(u"/*/"_s);
        const QString start = expandPlace(halves.first(), environment);
        if (halves.size() == 1) {
            files.loadIfThere({start, path});
            continue;
        }
        for (const QFileInfo &profile :
             QDir(start).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            files.loadIfThere(
                {profile.filePath() + u'/' + halves.last(), path, profile.filePath()});
    }
    files.loadProjects();
    return files;
}

Result<> ClientFiles::load(const Table &table)
{
    m_realPaths.insert(realPath(table.file));
    return FileChange::read(table.file).and_then([&](const QByteArray &bytes) {
        return ConfigText::parse(m_client->format, bytes)
            .map([&](std::unique_ptr<ConfigText> text) {
                m_files[table.file] = {bytes, std::move(text)};
                m_tables.append(table);
            })
            .map_error([&table](const bridge::Error &problem) {
                return problem.reworded(
                    trText("%1, %2. The file was left as it is.").arg(table.file, problem));
            });
    });
}

void ClientFiles::loadIfThere(const Table &table)
{
    if (!QFileInfo::exists(table.file) || m_realPaths.contains(realPath(table.file)))
        return;
    if (const Result<> loaded = load(table); !loaded)
        m_problems.append(loaded.error());
}

/// Loads the projects' own files. The projects are those that the client's main file lists, and our
/// current folder.
void ClientFiles::loadProjects()
{
    QStringList folders{QDir::currentPath()};
    if (!m_client->projectsKey.isEmpty())
        folders +=
            m_files.at(m_tables.first().file).text->get({m_client->projectsKey}).toObject().keys();
    for (const QString &folder : std::as_const(folders)) {
        for (const QString &name : m_client->projectFiles)
            loadIfThere({QDir(folder).filePath(name), {m_client->table}, folder, true});
    }
}

QList<FoundEntry> ClientFiles::entries() const
{
    QList<FoundEntry> found;
    for (const Table &table : m_tables) {
        const ConfigText &text = *m_files.at(table.file).text;
        collect(table, text.get(table.path).toObject(), found);
        if (m_client->projectsKey.isEmpty() || table.isShared)
            continue;
        const QJsonObject projects = text.get({m_client->projectsKey}).toObject();
        for (auto project = projects.begin(); project != projects.end(); ++project)
            collect({table.file,
                     {m_client->projectsKey, project.key(), m_client->table},
                     project.key()},
                    project.value()[m_client->table].toObject(), found);
    }
    return found;
}

void ClientFiles::collect(Table table, QJsonObject servers, QList<FoundEntry> &found) const
{
    if (hasInnerTable(*m_client, servers)) {
        table.path.append(m_client->innerTable);
        servers = servers.value(m_client->innerTable).toObject();
    }
    for (auto server = servers.constBegin(); server != servers.constEnd(); ++server) {
        const QJsonObject value = server.value().toObject();
        using enum FoundEntry::Role;
        const FoundEntry::Role role = server.key() == entryName        ? Ours
                                      : leadsToBridge(value, m_bridge) ? Alias
                                                                       : Direct;
        if (role != Direct || (server.value().isObject() && startsRea(value)))
            found.append({role, table.file, table.path + QStringList{server.key()}, value,
                          table.scope, table.isShared, m_client->isOn(value)});
    }
}

FoundEntry ClientFiles::newEntry(const QString &name) const
{
    Table table = m_tables.first();
    if (hasInnerTable(*m_client, m_files.at(table.file).text->get(table.path).toObject()))
        table.path.append(m_client->innerTable);
    return {.file = table.file, .path = table.path + QStringList{name}};
}

Result<> ClientFiles::edit(const QString &file, const std::function<Result<>(ConfigText &)> &change)
{
    return change(*m_files.at(file).text).map_error([&file](const bridge::Error &problem) {
        return problem.reworded(trText("%1, %2. The file was left as it is.").arg(file, problem));
    });
}

Result<> ClientFiles::store(const FoundEntry &entry)
{
    return edit(entry.file,
                [&entry](ConfigText &text) { return assign(text, entry.path, entry.value); });
}

QList<FileChange> ClientFiles::changes() const
{
    QList<FileChange> changes;
    for (const Table &table : m_tables) {
        const File &file = m_files.at(table.file);
        if (file.text->bytes() != file.original)
            changes.append({table.file, file.original, file.text->bytes()});
    }
    return changes;
}

} // namespace app
