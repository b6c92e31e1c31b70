#include "fuzz.h"

#include "bridge/log/log_entry.h"
#include "bridge/log/redactor.h"

#include <ctime>

namespace fuzz {

void redaction(const QByteArray &input)
{
    const QString known = "0123456789abcdef0123456789abcdef";
    const QString planted = "Zq7Zq7";
    bridge::Redactor redactor;
    redactor.addSecret(known);

    const QString text = QString::fromUtf8(input).remove('Z');
    const qsizetype middle = text.size() / 2;
    const QString clean =
        redactor.redact(text.first(middle) + known + text.sliced(middle) + " password=" + planted);
    expect(!clean.contains(known), "the token is hidden wherever it stands");
    expect(!clean.contains(planted), "nothing that comes before a password exposes it");
    expect(isOneLineOfJson(bridge::LogEntry{.message = clean}.toJsonLine("fuzz").chopped(1)),
           "an entry is one line of JSON");

    // In linear time this takes milliseconds. In quadratic time it takes a minute.
    if (!text.isEmpty() && oneIn(64, input)) {
        const std::clock_t start = std::clock();
        redactor.redact(text.repeated(256 * 1024 / text.size()));
        expect(std::clock() - start < 3 * CLOCKS_PER_SEC, "a long line takes linear time");
    }
}

} // namespace fuzz
