#pragma once

#include "app/settings/case_settings.h"
#include "app/text/config_text.h"

namespace app {

/// Reads the cases and the rules out of the parsed settings file.
class CaseReader
{
public:
    /// `file` is the name that errors give. `document` must outlive the reader.
    CaseReader(const ConfigText &document, QString file)
        : m_document(document)
        , m_file(std::move(file))
    {
    }

    bridge::Result<bridge::Rules> globalRules() const;
    /// Returns the cases, valid or not. Each inherits the global rules, and the rest of its guard
    /// from `global`.
    Cases cases(GuardSettings global) const;

private:
    CaseSettings caseNamed(const QString &name, const GuardSettings &global) const;
    bridge::Result<bridge::Rules> rulesOf(const QString &caseName) const;
    bridge::Failure faultAt(const ConfigText::Path &path, const bridge::Text &what) const;

    const ConfigText &m_document;
    const QString m_file;
};

} // namespace app
