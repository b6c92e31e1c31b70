#include "bridge/process/environment.h"

#include "bridge/base/this_os.h"

#include <QProcessEnvironment>

namespace bridge {

namespace {

constexpr QLatin1StringView threadedGlibVariable("QT_NO_THREADED_GLIB");
/// Any value will do for Qt. This one tells our variable from one that the user has set.
constexpr QLatin1StringView setByUs("rea-bridge");

} // namespace

void keepGlibOutOfThreads()
{
    if (qEnvironmentVariableIsEmpty(threadedGlibVariable.data()))
        qputenv(threadedGlibVariable.data(), setByUs.data());
}

QString variableKey(const QString &name)
{
    return isWindows ? name.toUpper() : name;
}

Environment systemEnvironment()
{
    Environment variables = toEnvironment(QProcessEnvironment::systemEnvironment());
    if (variables.value(threadedGlibVariable) == setByUs)
        variables.remove(threadedGlibVariable);
    return variables;
}

Environment toEnvironment(const QProcessEnvironment &variables)
{
    Environment environment;
    for (const QString &name : variables.keys())
        environment.insert(variableKey(name), variables.value(name));
    return environment;
}

QProcessEnvironment toProcessEnvironment(const Environment &environment)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString &name : variables.keys()) {
        if (!environment.contains(variableKey(name)))
            variables.remove(name);
    }
    for (const auto &[name, value] : environment.asKeyValueRange()) {
        if (!variables.contains(name) || variables.value(name) != value)
            variables.insert(name, value);
    }
    return variables;
}

} // namespace bridge
