#include "packages.h"

#include <QDir>
#include <QJsonArray>

QList<ArchiveEntry> ghidraEntries(const QByteArray &version)
{
    const QByteArray top = "ghidra_" + version + "_PUBLIC/";
    return {{top + "support/analyzeHeadless", "#!/bin/sh\n"},
            {top + "Ghidra/application.properties", "application.version=" + version + '\n'},
            {top + "Ghidra/Features/Decompiler/os/linux_x86_64/decompile", "x"}};
}

QString writeReaPackage(const Sandbox &box, const QByteArray &version, const QByteArray &script)
{
    QString path = box.path("rea-" + version + ".tgz");
    const QByteArray node =
        version.startsWith("3.") ? "^22.19.0 || >=24.11.0" : "^22.23.4 || ^24.22.1 || >=26.12.1";
    writeArchive(
        path,
        {{"package/package.json",
          R"({"name":"rea-agents","version":")" + version + R"(","engines":{"node":")" + node
              + R"("},"bin":{"rea":"scripts/rea"},"scripts":{"postinstall":"touch \"$HOME/1.script\""}})"},
         {"package/scripts/rea", "#!/bin/sh\nexport FAKE_REA=" + version + '\n' + script + '\n'}});
    return path;
}

QByteArray nodeScript(const QByteArray &version)
{
    return "#!/bin/sh\n[ \"$1\" = --version ] && echo v" + version
           + " && exit\nexec '" NODE_PROGRAM "' \"$@\"\n";
}

QStringList copiesOf(const Sandbox &box, const QString &tool)
{
    return QDir(box.path("bridge/tools/" + tool)).entryList({"copy-*"}, QDir::Dirs);
}

QString variableOf(const Sandbox &box, const QString &name)
{
    for (const QJsonValue row : box.cli({"env", "list", "--json"}).json().toArray()) {
        if (row["name"] == name)
            return row["value"].toString();
    }
    return {};
}

void provideNode(const Sandbox &box, const QByteArray &version)
{
    writeScript(box.path(".volta/bin/node"), nodeScript(version));
    QFile::link(NPM_PROGRAM, box.path(".volta/bin/npm"));
    writeFile(box.path(".npmrc"), "offline=true\n");
}
