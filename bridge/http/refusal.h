#pragma once

#include "bridge/protocol/rpc_error.h"

#include <QList>

namespace bridge {

/// The names and values of a reply's header fields, in order.
using HeaderFields = QList<std::pair<QByteArray, QByteArray>>;

/// Why a request is refused: what the client gets, and the cause for the log.
struct Refusal
{
    int status = 500;
    QLatin1StringView cause;
    QByteArray body;
    HeaderFields headers;
    bool answersProbe = false; ///< The client expects this refusal, and tries another way.
};

/// Every refusal that the bridge has. docs/http.md gives their order.
namespace refuse {

Refusal malformed(const QString &what);
Refusal headTooLarge();
Refusal notFound();
Refusal host();
Refusal origin();
Refusal notElevated();
Refusal unauthorized();
Refusal bodyTooLarge();
Refusal notJson();
Refusal tooDeep();
Refusal unknownSession();
Refusal noSession();
/// The same refusal as `noSession`, marked as expected. It is for a client that only asks whether
/// we speak a stateless revision.
Refusal probe();
Refusal method();
Refusal notAcceptable();
Refusal mediaType();
Refusal notMcp(const QString &flaw);
Refusal protocolVersion();
Refusal sessionLimit(const QString &limit);
Refusal overloaded(const QString &why);
/// The message of this refusal is fixed, so `cause` goes into the error's `data`.
Refusal couldNotStart(const QString &cause);
Refusal internal();

} // namespace refuse
} // namespace bridge
