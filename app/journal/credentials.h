#pragma once

#include "bridge/log/redactor.h"

namespace app {

/// How the journal tells a credential from the analyst's subject, in which words such as "token"
/// and "password" are common.
enum class Masking {
    ByShape,        ///< Only what can be nothing but a credential is masked.
    ByShapeAndName, ///< So is whatever is given under a name such as "token", as in the log.
};

/// `redactor` knows the bridge's own tokens and the secrets among REA's variables.
QString withoutCredentials(QString text, Masking masking, const bridge::Redactor &redactor);

/// Lists those of the redactor's secrets that a JSON text holds.
QStringList secretsQuotedIn(const QByteArray &json, const bridge::Redactor &redactor);

} // namespace app
