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
    return {package[u"version"].toString(), VersionRange(package[u"engines"][u"node"].toString())};
}

} // namespace app::rea
