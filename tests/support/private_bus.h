#pragma once

#include "support/test_host.h"

/// A session bus for one sandbox. It starts no service by itself, so a test decides what is on it.
class PrivateBus
{
    Q_DISABLE_COPY_MOVE(PrivateBus)

public:
    explicit PrivateBus(Sandbox &box);
    ~PrivateBus();

    bool has(const QString &service) const;

private:
    Sandbox &m_box;
    QProcess m_session;
};
