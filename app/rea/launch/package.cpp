#include "app/rea/launch/package.h"

#include "app/platform/files.h"

#include <QFileInfo>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace app::rea {

Package Package::of(const QString &program)
{
    const QString manifest =
        QFileInfo(program).canonicalFilePath().section(u'/', 0, -3) + "/package.json"_L1;
    const QJsonDocument package = QJsonDocument::fromJson(
        readTextFile(manifest).value_or(std::nullopt).value_or(QByteArray()));
    if (package[u"name"].toString() != u"rea-agents")
        return {};
    return {package[u"version"].toString(), VersionRange(package[u"engines"][u"node"].toString()),
            QFileInfo(manifest).path()};
}

bool Package::lacksNativeFrida() const
{
    const QString frida = folder + "/node_modules/frida"_L1;
    return !folder.isEmpty() && isFolder(frida)
           && !pathExists(frida + "/build/frida_binding.node"_L1);
}

} // namespace app::rea
