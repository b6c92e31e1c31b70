#include "app/platform/autostart.h"

#include "app/platform/files.h"

#include <QDir>
#include <QXmlStreamWriter>

using namespace Qt::StringLiterals;

namespace app {
namespace {

constexpr auto agentLabel = "local.reabridge.login"_L1;

/// Returns the path of our launch agent. launchd reads its folder at login, so we needn't tell
/// launchd of a change.
QString agentFile()
{
    return QDir::home().filePath(u"Library/LaunchAgents/%1.plist"_s.arg(agentLabel));
}

QByteArray agentFor(const QStringList &command)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    const auto key = [&xml](const QString &name) { xml.writeTextElement(u"key"_s, name); };
    const auto string = [&xml](const QString &text) { xml.writeTextElement(u"string"_s, text); };
    xml.writeStartDocument();
    xml.writeStartElement(u"plist"_s);
    xml.writeAttribute(u"version"_s, u"1.0"_s);
    xml.writeStartElement(u"dict"_s);
    key(u"Label"_s);
    string(agentLabel);
    key(u"RunAtLoad"_s);
    xml.writeEmptyElement(u"true"_s);
    key(u"LimitLoadToSessionType"_s);
    string(u"Aqua"_s);
    key(u"ProcessType"_s); // Without this key, launchd throttles the host, and every REA with it.
    string(u"Interactive"_s);
    key(u"ProgramArguments"_s);
    xml.writeStartElement(u"array"_s);
    std::for_each(command.begin(), command.end(), string);
    xml.writeEndDocument();
    return bytes;
}

} // namespace

bool Autostart::isEnabled() const
{
    return QFile::exists(agentFile());
}

bridge::Result<> Autostart::setEnabled(bool enabled) const
{
    return enabled ? writePrivateFile(agentFile(), agentFor(m_command)) : removeFile(agentFile());
}

} // namespace app
