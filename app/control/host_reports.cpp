#include "app/control/host_reports.h"

using namespace Qt::StringLiterals;

namespace app::control {

QString StatusFacts::stateName() const
{
    static constexpr std::array names{"stopped"_L1, "listening"_L1, "stopping"_L1};
    return names.at(static_cast<size_t>(host.state));
}

QString StatusFacts::problem() const
{
    if (host.problem)
        return host.problem->message.english();
    const std::optional<Finding> worst = worstOf(findings());
    return worst ? u"%1: %2"_s.arg(worst->title.english(),
                                   bridge::Text::join({worst->detail, worst->remedy}).english())
                 : QString();
}

bridge::Result<FoundRea> StatusFacts::foundRea() const
{
    return tools ? tools->rea
                 : bridge::failure(bridge::ErrorCode::InvalidSettings,
                                   u"REA can't be looked for until the settings are valid."_s);
}

} // namespace app::control
