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

/// This process's own variables.
Environment systemEnvironment();

Environment toEnvironment(const QProcessEnvironment &variables);

/// Converts the variables for a QProcess. A variable whose value is the same as in this process
/// keeps its original bytes, even if they aren't valid text.
QProcessEnvironment toProcessEnvironment(const Environment &environment);

} // namespace bridge
