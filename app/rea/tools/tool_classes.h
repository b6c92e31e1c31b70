#pragma once

#include <QStringList>

#include <optional>

namespace app::rea {

/// What one REA has said about one of its tools.
struct ToolFacts
{
    QString name;
    QString reaVersion;      ///< It is empty if the version is unknown.
    bool isOpenWorld = true; ///< This is the tool's `openWorldHint`.
    /// The effects that `binary_session` reports, from REA 4 on.
    std::optional<QStringList> effects;

    /// Returns the guard's classes for the tool, apart from those that only an argument gives it.
    QStringList classes() const;
    /// Whether the tool runs a program or uses the network.
    bool reachesOut() const;
    /// Whether the tool changes the target or the engine's analysis of it. A tool that reaches out
    /// reports that effect for what it does to a running program, and so doesn't count.
    bool changesAnalysis() const;
    /// Returns the classes of one call of the tool. `call` is the whole request.
    QStringList classesOfCall(QByteArray call) const;
};

/// Guesses from its name whether a tool runs a program or uses the network. Use it only where no
/// REA has said what the tool does.
bool mayReachOut(const QString &tool);

} // namespace app::rea
