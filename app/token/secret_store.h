#pragma once

#include "bridge/base/result.h"

#include <QObject>

#include <functional>
#include <optional>

namespace app {

/// Stores one secret. A callback may be called at once, late or never, and none is called after the
/// store is deleted.
class SecretStore : public QObject
{
public:
    /// The result of `read`. Its optional is empty only if it is certain that no secret is stored.
    using Reading = bridge::Result<std::optional<QString>>;
    using Done = std::function<void(const bridge::Result<> &)>;

    virtual void read(std::function<void(const Reading &)> done) = 0;
    virtual void write(const QString &secret, Done done) = 0;
    /// Removes the secret. It isn't an error if there was none. `done` may be empty.
    virtual void remove(Done done) = 0;
};

} // namespace app
