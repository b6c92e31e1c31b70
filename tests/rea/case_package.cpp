#include "rea/case_package.h"

#include <QDirIterator>

CasePackage::CasePackage(const QString &zip)
{
    const Sandbox box;
    REQUIRE(box.run(QFileInfo(KEEPER_PROGRAM).path() + "/rea-bridge-archiver", {"unpack", zip}).code
            == 0);
    for (QDirIterator each(box.path(), QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();) {
        const QString path = each.next();
        if (const QString name = QDir(box.path()).relativeFilePath(path).section('/', 1);
            !name.isEmpty())
            files.insert(name, readFile(path));
    }
}

QJsonArray CasePackage::lines(const QString &name) const
{
    return parseJson('[' + files.value("data/" + name).trimmed().replace('\n', ',') + ']')
        .toArray();
}

void CasePackage::setInEachLine(const QString &name, const QString &key, const QJsonValue &value)
{
    QByteArray changed;
    for (const QJsonValue line : lines(name)) {
        QJsonObject fields = line.toObject();
        fields[key] = value;
        changed += toJson(fields) + '\n';
    }
    files["data/" + name] = changed;
}

void CasePackage::reseal()
{
    files.remove("bag-info.txt");
    files.remove("tagmanifest-sha256.txt");
    QByteArray manifest;
    for (const auto &[name, content] : files.asKeyValueRange()) {
        if (name.startsWith("data/"))
            manifest += (sha256Of(content) + "  " + name + '\n').toUtf8();
    }
    files["manifest-sha256.txt"] = manifest;
}

void CasePackage::write(const QString &zip, const QList<ArchiveEntry> &more) const
{
    QList<ArchiveEntry> entries;
    for (const auto &[name, content] : files.asKeyValueRange())
        entries.append({"bag/" + name.toUtf8(), content});
    writeArchive(zip, entries + more);
}
