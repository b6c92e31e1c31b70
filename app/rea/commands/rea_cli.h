#pragma once

#include "app/rea/launch/rea_locator.h"

#include <QJsonObject>

namespace app::rea {

/// Runs REA's own command line as sessions run REA: the same program, environment and folder.
class Cli
{
    DECLARE_TR_TEXT(app::rea::Cli)

public:
    /// With a `caseName`, it runs REA as that case's sessions do, but outside any sandbox.
    explicit Cli(ReaLocator locator, QString caseName = {})
        : m_locator(std::move(locator))
        , m_caseName(std::move(caseName))
    {
    }

    /// Runs `rea ARGUMENTS --json`, and gives what it prints, whatever its exit code.
    Task<QJsonObject> run(const QStringList &arguments, QObject *context) const;

    /// Whether `output` says that this REA doesn't know the command.
    static bool isUnknownCommand(const QJsonObject &output);
    /// Returns the error message in `output`, or an empty string if it has none.
    static QString errorIn(const QJsonObject &output);

private:
    ReaLocator m_locator;
    QString m_caseName;
};

} // namespace app::rea
