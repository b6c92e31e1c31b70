#pragma once

#include <QJsonObject>
#include <QStringList>

namespace app::rea {

/// What a call's arguments say that it would do. The names follow the tools of REA 3.1.0
/// and 6.10.1. A member is empty if no argument says.
struct CallIntent
{
    QString program;
    QStringList programArguments;

    QStringList addresses;
    QStringList writtenPaths;

    static CallIntent of(const QJsonObject &arguments);
};

} // namespace app::rea
