#pragma once

#include "rea/archives.h"
#include "support/test_host.h"

/// The least that passes for a Ghidra release.
QList<ArchiveEntry> ghidraEntries(const QByteArray &version);

/// A package that npm can install offline, whose `rea` runs `script`, and which takes the Node.js
/// that the real one of this version takes. Gives its path.
QString writeReaPackage(const Sandbox &box, const QByteArray &version,
                        const QByteArray &script = "exec '" FAKE_REA "' \"$@\"");

/// A script that is the real Node.js, but claims to be this version.
QByteArray nodeScript(const QByteArray &version);

/// The folders of the copies that the bridge keeps of a tool.
QStringList copiesOf(const Sandbox &box, const QString &tool);

/// What the settings give REA for this variable.
QString variableOf(const Sandbox &box, const QString &name);

/// Puts the real Node.js and npm where a version manager would, claiming to be this version.
void provideNode(const Sandbox &box, const QByteArray &version = "24.22.1");
