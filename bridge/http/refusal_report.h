#pragma once

#include <QDateTime>

namespace bridge {

/// What seems to be wrong with the token that a client sent.
enum class TokenFault { Missing, NotBearer, Placeholder, Replaced, Unknown };

/// A refusal, with what helps to find its cause. It holds no credential.
struct RefusalReport
{
    QDateTime at;
    int status = 0;
    QString cause; ///< The same name that the log gives as the reason.
    QString userAgent;
    QString method;
    QString path;
    QString host;
    QString origin;
    /// Whether the client expects this refusal. Working clients probe for a newer protocol and for
    /// OAuth.
    bool answersProbe = false;
    TokenFault tokenFault = TokenFault::Unknown;
};

} // namespace bridge
