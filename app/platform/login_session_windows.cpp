#include "app/platform/login_session.h"

#include "app/platform/os.h"
#include "bridge/process/keeper/objects_windows.h"

#include <userenv.h>

namespace app {

bool namesDisplay(const bridge::Environment & /*environment*/)
{
    // The desktop and the Credential Manager come with the login session, which no client can
    // strip.
    return os::hasDisplay();
}

bridge::Environment loginSession(const bridge::Environment & /*own*/)
{
    return {};
}

bridge::Environment systemVariables()
{
    // These are the variables that a new login would get, as the registry has them just now.
    HANDLE token = nullptr;
    ::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY | TOKEN_DUPLICATE, &token);
    const bridge::windows::Handle owned(token);
    void *block = nullptr;
    if (!token || !::CreateEnvironmentBlock(&block, token, FALSE))
        return {};
    bridge::Environment variables;
    for (const auto *next = static_cast<const wchar_t *>(block); *next != 0;) {
        const QString entry = QString::fromWCharArray(next);
        next += entry.size() + 1;
        if (const qsizetype sign = entry.indexOf(u'='); sign > 0)
            variables.insert(bridge::variableKey(entry.first(sign)), entry.sliced(sign + 1));
    }
    ::DestroyEnvironmentBlock(block);
    return variables;
}

} // namespace app
