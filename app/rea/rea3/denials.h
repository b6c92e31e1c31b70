#pragma once

#include <QJsonValue>
#include <QMap>
#include <QStringList>

#include <optional>

namespace app::rea {

/// A call that REA's permission policy refused.
struct Denial
{
    quint64 number = 0; ///< Numbers the denials of one session, from 1.
    QString tool;
    QString capability;
    /// What the call lacked permission for, by REA's name for the kind of scope, such as "roots",
    /// "executables" or "network".
    QMap<QString, QStringList> missing;
    /// The programs that the call wanted to run, whether or not they are in `missing`.
    QStringList executables;
    std::optional<bool> needsRestart;
    QString remedy;
    /// A hash of the latest call that was refused so. It stands in for that call's arguments.
    QByteArray callHash;

    bool isSameAs(const Denial &other) const
    {
        return std::tie(tool, capability, missing, executables)
               == std::tie(other.tool, other.capability, other.missing, other.executables);
    }
};

/// Keeps one session's distinct denials, the latest last. Each is removed when the denied call
/// later succeeds.
class Denials
{
public:
    const QList<Denial> &all() const { return m_all; }

    void noteRefusal(const QString &tool, const QJsonValue &arguments, const QJsonValue &error);
    void noteSuccess(const QString &tool, const QJsonValue &arguments);

private:
    QList<Denial> m_all;
    quint64 m_lastNumber = 0;
};

} // namespace app::rea
