#include "app/rea/rea3/ceiling_check.h"

#include "app/platform/files.h"
#include "app/rea/launch/variables.h"
#include "app/rea/tools/call_roles.h"
#include "bridge/base/folders.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace app::rea {

constexpr auto programRootsVariable = "REA_PROCESS_EXECUTABLE_ROOTS_JSON"_L1;

CeilingCheck CeilingCheck::of(const bridge::Message &call, const bridge::Environment &environment)
{
    const QStringList roots = parseList(environment.value(programRootsVariable));
    if (call.name != u"capture_process_scenario" || roots.isEmpty())
        return {};
    const QString program = argumentsOfCall(call).value(u"executable").toString();
    return isAbsolutePath(program) ? CeilingCheck{program, roots} : CeilingCheck();
}

bridge::Text CeilingCheck::objection() const
{
    const auto holdsProgram = [real = QDir::cleanPath(realPath(program))](const QString &root) {
        return bridge::isWithin(real, QDir::cleanPath(realPath(root)));
    };
    if (std::any_of(roots.begin(), roots.end(), holdsProgram))
        return {};
    return trText("REA's own policy would deny this call, because %1 is in no folder that the "
                  "variable %2 lists.")
        .arg(program.left(1000), QString(programRootsVariable));
}

} // namespace app::rea
