#include "bridge/process/exit_status.h"

#include "bridge/process/os.h"

using namespace Qt::StringLiterals;

namespace bridge {

QString ExitStatus::describe() const
{
    switch (kind) {
    case Kind::Exited:
        return u"exited with code %1"_s.arg(number);
    case Kind::Signalled:
        return u"was killed by "_s + os::describeSignal(number);
    case Kind::Failed:
        break;
    }
    return u"failed: "_s + cause;
}

} // namespace bridge
