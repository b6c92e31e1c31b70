#pragma once

#include "bridge/log/log_entry.h"

namespace app::rea {

/// Reads a line of REA's stderr as one of REA's own log records, which are JSON in the format of
/// the pino library. It returns nothing for any other line.
std::optional<bridge::LogEntry> parseLogLine(const QString &line);

/// If the entry holds one of REA's own log records, returns it with that record's message, level
/// and fields in place of the JSON. Any other entry is returned as it is.
bridge::LogEntry unwrapped(bridge::LogEntry entry);

} // namespace app::rea
