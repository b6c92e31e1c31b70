#pragma once

#include "app/journal/credentials.h"

#include <QByteArray>

namespace app {

/// A tool call's arguments as the journal keeps them: JSON with its credentials redacted, and no
/// longer than 64 KiB.
struct StoredArguments
{
    QString text;
    bool isCut = false;

    /// `call` is the whole `tools/call` request.
    static StoredArguments of(const QByteArray &call, Masking masking,
                              const bridge::Redactor &redactor);
};

} // namespace app
