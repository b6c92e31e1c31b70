#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>

/// What REA 3's `policy` command reports. Each report keeps REA's own JSON as `verbatim`, because
/// `policy --json` passes it on whole. An empty string means that REA didn't tell.
namespace app::rea {

/// What a ceiling or a grant covers, or what a denied request lacks.
struct Permission
{
    QString grantId;
    QString capability;
    QStringList roots;
    QStringList executables;
    QStringList environmentNames;
    QStringList origins;
    QString network; ///< Empty for no network.
    bool mayMount = false;
    /// Every member that REA gave, each as "name: JSON". The user sees these before revoking.
    QStringList allFields;

    /// Whether it names no folder, program, origin or other scope.
    bool isEmpty() const
    {
        return roots.isEmpty() && executables.isEmpty() && environmentNames.isEmpty()
               && origins.isEmpty() && network.isEmpty() && !mayMount;
    }
};

struct Ceilings
{
    QList<Permission> ceilings;
    QString projectStore; ///< The file of the project's grants.
    bool areGrantsOff = false;
    QJsonObject verbatim;

    static Ceilings read(const QJsonObject &report);
};

struct Grants
{
    QList<Permission> grants;
    QJsonObject verbatim;

    static Grants read(const QJsonObject &report);
};

/// Whether REA would allow something, and why.
struct Explanation
{
    std::optional<bool> isAllowed;
    QString grantId; ///< The grant that allows it.
    Permission missing;
    bool hasNoCeiling = false; ///< The capability is switched off altogether.
    QString message;
    QString remedy;
    QJsonObject verbatim;

    static Explanation read(const QJsonObject &report);
};

struct Revocation
{
    QJsonValue verbatim;
};

} // namespace app::rea
