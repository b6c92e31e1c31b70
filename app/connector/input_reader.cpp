#include "app/connector/input_reader.h"

#include "app/platform/os.h"
#include "bridge/base/fixed_limits.h"

#include <cstdio>

namespace app {

InputReader::InputReader()
    : m_readable(fileno(stdin), QSocketNotifier::Read)
    , m_framer(bridge::limits::largestRequest + 1)
{
    connect(&m_readable, &QSocketNotifier::activated, this, &InputReader::read);
}

void InputReader::read()
{
    const QByteArray bytes = os::readInput();
    for (const QByteArray &line : m_framer.feed(bytes))
        emit lineRead(line);
    if (!bytes.isEmpty())
        return;
    m_readable.setEnabled(false);
    emit lineRead(m_framer.takeRest());
    emit ended();
}

} // namespace app
