#pragma once

#include <QStringList>

namespace bridge {

/// Replaces credentials in free text with [REDACTED], in time linear in the text.
class Redactor
{
public:
    /// Adds an exact value to hide wherever it appears, besides those that the patterns find.
    void addSecret(const QString &secret);
    const QStringList &secrets() const { return m_secrets; }

    QString redact(QString text) const;
    /// Hides only the values from `addSecret`.
    QString redactKnown(QString text) const;

private:
    QStringList m_secrets;
};

} // namespace bridge
