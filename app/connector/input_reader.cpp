#include "app/connector/input_reader.h"

#include "app/platform/os.h"
#include "bridge/base/fixed_limits.h"

namespace app {

InputReader::InputReader()
    : m_framer(bridge::limits::largestRequest + 1)
{
    os::watchInput(this, [this](const QByteArray &bytes) { read(bytes); });
}

void InputReader::read(const QByteArray &bytes)
{
    for (const QByteArray &line : m_framer.feed(bytes))
        emit lineRead(line);
    if (!bytes.isEmpty())
        return;
    emit lineRead(m_framer.takeRest());
    emit ended();
}

} // namespace app
