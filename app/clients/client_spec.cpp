#include "app/clients/client_spec.h"

#include "app/platform/os.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace app {

QString expandPlace(QString place, const bridge::Environment &environment)
{
    if (place.startsWith(u"CONFIG"))
        place.replace(0, 6, os::programSettingsFolder(environment));
    if (place.startsWith(u'$')) {
        const QStringList parts = place.sliced(1).split(u'|');
        const QString value = environment.value(parts[0]);
        if (value.isEmpty() && parts[1].isEmpty())
            return {};
        place = (value.isEmpty() ? parts[1] : value) + parts[2];
    }
    if (place.startsWith(u'~'))
        place.replace(0, 1, os::homeFolder(environment));
    return QDir::cleanPath(place);
}

QString ClientSpec::file(const bridge::Environment &environment) const
{
    if (findFile)
        return findFile(environment);
    QString chosen;
    int bestRank = -1;
    for (const QString &place : files) {
        const QFileInfo candidate(expandPlace(place, environment));
        const int rank = candidate.exists() ? 2 : candidate.dir().exists() ? 1 : 0;
        if (rank > bestRank || (rank == bestRank && rank < 2)) {
            chosen = candidate.filePath();
            bestRank = rank;
        }
    }
    return chosen;
}

bool ClientSpec::isInstalled(const bridge::Environment &environment) const
{
    const QFileInfo settings(file(environment));
    const auto exists = [&environment](const QString &place) {
        return QFileInfo::exists(expandPlace(place, environment));
    };
    return settings.exists()
           || (installMarkers.isEmpty()
                   ? settings.dir().exists()
                   : std::any_of(installMarkers.begin(), installMarkers.end(), exists));
}

ClientSpec ClientSpec::at(const QString &file, const ConfigText::Path &entry) const
{
    ClientSpec there = *this;
    if (adjustForEntry)
        adjustForEntry(there, file, entry);
    return there;
}

} // namespace app
