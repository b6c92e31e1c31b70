#pragma once

#include <QMap>
#include <QString>

class QProcessEnvironment;

namespace bridge {

/// The variables of a process, by name. Copies may be read on several threads at once.
///
/// That isn't true of QProcessEnvironment: its copies share their values, and reading one stores
/// its decoded text without a lock. So we make one only to hand it to a QProcess.
using Environment = QMap<QString, QString>;

/// Returns the name under which an Environment holds a variable. Windows ignores the case of names,
/// and writes PATH as "Path", so there every name is in capitals.
QString variableKey(const QString &name);

/// Keeps Qt from running the event loops of later threads on GLib, which costs several more system
/// calls for each message. Only the main thread needs GLib, for the keychain and the desktop. Qt
/// takes this choice from a variable, so call it before any thread is started.
void keepGlibOutOfThreads();

/// This process's own variables, without the one that `keepGlibOutOfThreads` has added.
Environment systemEnvironment();

Environment toEnvironment(const QProcessEnvironment &variables);

/// Converts the variables for a QProcess. A variable whose value is the same as in this process
/// keeps its original bytes, even if they aren't valid text.
QProcessEnvironment toProcessEnvironment(const Environment &environment);

} // namespace bridge
