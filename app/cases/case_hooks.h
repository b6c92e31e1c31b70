#pragma once

#include "bridge/model/case_hooks.h"

namespace bridge {
class Instance;
} // namespace bridge

namespace app {

class CaseArchives;
class JournalWriter;

/// Makes the catalog of a REA that works in no case.
std::unique_ptr<bridge::ToolCatalog> makeToolCatalog(bridge::Instance &instance);

/// These two make the parts that know REA's tools, for a case and for the REA with this id.
/// `archives` and `journal` must outlive them.
bridge::CaseHooks makeCaseHooks(const QString &caseName, const std::function<QString()> &caseFolder,
                                CaseArchives &archives, JournalWriter &journal);
bridge::ReaHooks makeReaHooks(bridge::Instance &instance, const QString &id,
                              const QByteArray &toolList, CaseArchives &archives,
                              JournalWriter &journal);

} // namespace app
