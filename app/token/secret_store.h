#pragma once

#include "bridge/base/result.h"

#include <QObject>

#include <functional>
#include <optional>

namespace app {

/// A place for one secret. An answer may come at once, late or never, and none comes once the
/// store is deleted.
class SecretStore : public QObject
{
public:
    /// Holds nothing only if it is certain that nothing is stored.
    using Reading = bridge::Result<std::optional<QString>>;
    using Done = std::function<void(const bridge::Result<> &)>;

    virtual void read(std::function<void(const Reading &)> done) = 0;
    virtual void write(const QString &secret, Done done) = 0;
    /// It is no failure if there was none. `done` may be empty.
    virtual void remove(Done done) = 0;
};

} // namespace app
