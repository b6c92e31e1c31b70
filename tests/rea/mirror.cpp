#include "mirror.h"

#include <QJsonArray>
#include <QTcpSocket>

Mirror::Mirror()
{
    REQUIRE(m_server.listen(QHostAddress::LocalHost));
    QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
        QTcpSocket *socket = m_server.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] {
            if (!socket->peek(socket->bytesAvailable()).contains("\r\n\r\n"))
                return;
            requests.append(socket->readAll().split(' ').value(1));
            const QByteArray path = requests.last().split('?').first();
            const QByteArray body = files.value(path);
            socket->write("HTTP/1.1 "
                          + QByteArray(files.contains(path) ? "200 OK" : "404 Not Found")
                          + "\r\nConnection: close\r\nContent-Length: "
                          + QByteArray::number(body.size()) + "\r\n\r\n" + body);
            socket->disconnectFromHost();
        });
    });
}

QString Mirror::url() const
{
    return QString("http://127.0.0.1:%1").arg(m_server.serverPort());
}

Variables Mirror::settings() const
{
    return {{"NODE_MIRROR", url()},
            {"JDK_MIRROR", url()},
            {"GHIDRA_MIRROR", url()},
            {"REA_COMMAND", ""},
            {"REA_ARGS", ""}};
}

void Mirror::serveAsRegistryOf(const Sandbox &box) const
{
    writeFile(box.path(".npmrc"), "registry=" + url().toUtf8() + "\nfetch-retries=0\n");
}

QByteArray Mirror::pack(const QByteArray &path, const QList<ArchiveEntry> &entries)
{
    const QString archive = m_scratch.filePath("archive.tgz");
    const QString digest = writeArchive(archive, entries);
    files[path] = readFile(archive);
    return digest.toLatin1();
}

QByteArray Mirror::addNode(const QByteArray &version, bool hasLongSupport,
                           const QList<ArchiveEntry> &more)
{
    const QByteArray top = "node-v" + version + '-' + QSysInfo::kernelType().toUtf8() + '-'
                           + QSysInfo::currentCpuArchitecture().replace("x86_64", "x64").toUtf8();
    QList<ArchiveEntry> entries{
        {"bin/node", nodeScript(version)},
        {"lib/node_modules/npm/bin/npm-cli.js", "#!/bin/sh\nexec '" NPM_PROGRAM "' \"$@\"\n"},
        {"bin/npm", "../lib/node_modules/npm/bin/npm-cli.js", true}};
    if (!more.isEmpty() && more.first().name == entries.first().name)
        entries.removeFirst();
    for (ArchiveEntry &entry : entries += more)
        entry.name.prepend(top + '/');
    const QByteArray folder = "/v" + version + '/';
    QByteArray path = folder + top + ".tar.gz";
    const QByteArray digest = pack(path, entries);
    files[folder + "SHASUMS256.txt"] =
        QByteArray(64, '0') + "  " + top + ".tar.xz\n" + digest + "  " + top + ".tar.gz\n";

    QJsonArray index = parseJson(files.value("/index.json", "[]")).toArray();
    index.prepend(QJsonObject{{"version", 'v' + QString(version)},
                              {"lts", hasLongSupport ? QJsonValue("Krypton") : QJsonValue(false)}});
    files["/index.json"] = toJson(index);
    return path;
}

QByteArray Mirror::addJdk(const QByteArray &version)
{
    const QByteArray top = "jdk-" + version + "+8/";
    QByteArray path = "/jdk-" + version + ".tar.gz";
    const QByteArray digest =
        pack(path, {{top + "bin/javac", "#!/bin/sh\necho javac " + version},
                    {top + "release", "JAVA_VERSION=\"" + version + '"'},
                    {top + "legal/java.base/LICENSE", "text"},
                    {top + "legal/java.xml/LICENSE", "../java.base/LICENSE", true}});
    files["/v3/assets/latest/" + version.split('.').first() + "/hotspot"] =
        R"([{"binary":{"package":{"checksum":")" + digest + R"(","link":")" + url().toUtf8() + path
        + R"("}}}])";
    return path;
}

void Mirror::addRea(const Sandbox &box, const QByteArray &version)
{
    const QByteArray path = "/rea-agents/-/rea-agents-" + version + ".tgz";
    files[path] = readFile(writeReaPackage(box, version));
    QJsonObject versions = parseJson(files.value("/rea-agents", "{}"))["versions"].toObject();
    versions[version] = QJsonObject{{"name", "rea-agents"},
                                    {"version", QString(version)},
                                    {"bin", QJsonObject{{"rea", "scripts/rea"}}},
                                    {"dist", QJsonObject{{"tarball", url() + path}}}};
    files["/rea-agents"] =
        toJson(QJsonObject{{"name", "rea-agents"},
                           {"dist-tags", QJsonObject{{"latest", QString(version)}}},
                           {"versions", versions}});
}
