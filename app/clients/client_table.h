#pragma once

#include "app/clients/client_spec.h"

namespace app {

/// Returns the clients that we can set up.
const QList<ClientSpec> &clientSpecs();
bridge::Result<const ClientSpec *> findClient(const QString &id);

} // namespace app
