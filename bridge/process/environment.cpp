#include "bridge/process/environment.h"

#include "bridge/base/this_os.h"

#include <QProcessEnvironment>

namespace bridge {

QString variableKey(const QString &name)
{
    return isWindows ? name.toUpper() : name;
}

Environment systemEnvironment()
{
    return toEnvironment(QProcessEnvironment::systemEnvironment());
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
