#pragma once

#include "app/host/backend.h"

namespace app {

/// Lists and changes the guard's rules. An empty case name stands for the global rules.
class RuleOperations
{
    DECLARE_TR_TEXT(app::RuleOperations)

public:
    enum class Preset { StaticOnly, AskFirst, AskToRun, Unrestricted };

    explicit RuleOperations(Backend backend)
        : m_backend(std::move(backend))
    {
    }

    /// Gives the rules that are enforced in a case, the global ones included.
    Task<QList<RuleRow>> inForce(const QString &caseName, QObject *context) const;
    /// Gives the global rules, and then each case's own.
    Task<QList<RuleRow>> all(QObject *context) const;
    /// Saves all the changes or none. They hold at once, in live sessions too.
    Task<Saved> change(const RuleChanges &changes, const QString &caseName, QObject *context) const;

    /// Returns a preset's rules, which are one for each class.
    static RuleChanges rulesOf(Preset preset);
    /// Finds a preset by the name that the command line has for it.
    static bridge::Result<Preset> presetNamed(const QString &name);

private:
    using Listing = std::function<bridge::Result<QList<RuleRow>>(const bridge::Rules &global,
                                                                 const Cases &cases)>;
    Task<QList<RuleRow>> list(const Listing &listing, QObject *context) const;
    Backend m_backend;
};

} // namespace app
