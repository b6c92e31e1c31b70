#pragma once

#include "server.h"

/// The demo server's target, and the engine that serves it. That engine behaves as REA's Ghidra was
/// seen to: it forgets its edits with its target, and a cancel can break it for good.
namespace demo {

/// Whether a test has left a file of this name, to make something fail.
bool isTold(const char *name);
/// REA 6 answers with the record, and REA 3 with its result and id.
QJsonObject replyWith(const QJsonObject &record);
QJsonObject hints(bool isReadOnly, bool isIdempotent, bool isDestructive, bool isOpenWorld);

QJsonObject currentTarget();
/// Another target gets a new engine. An empty one closes the target.
void setTarget(const QJsonObject &target);
/// Waits for the file that the call names as `until`, if any. Returns false if it is cancelled.
bool awaitGate(const Call &call);

Tools engineTools();

} // namespace demo
