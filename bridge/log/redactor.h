#pragma once

#include <QStringList>

namespace bridge {

/// Replaces credentials in free text with [REDACTED], in time linear in the text.
class Redactor
{
public:
    /// Also hides this exact value, wherever it stands.
    void addSecret(const QString &secret);

    QString redact(QString text) const;

private:
    QStringList m_secrets;
};

} // namespace bridge
