#include "support/private_bus.h"

PrivateBus::PrivateBus(Sandbox &box)
    : m_box(box)
{
    writeFile(
        box.path("bus.conf"),
        "<busconfig><type>session</type><listen>unix:dir=" + box.path().toUtf8()
            + "</listen><policy context='default'><allow own='*'/>"
              "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>");
    m_session.setProcessEnvironment(box.environment);
    m_session.start("dbus-run-session", {"--config-file", box.path("bus.conf"), "--", "sh", "-c",
                                         R"(echo "$DBUS_SESSION_BUS_ADDRESS"; exec cat)"});
    REQUIRE(eventually([this] { return m_session.canReadLine(); }));
    box.set({{"$DBUS_SESSION_BUS_ADDRESS", m_session.readLine().trimmed()}});
}

PrivateBus::~PrivateBus()
{
    m_session.closeWriteChannel();
    m_session.waitForFinished();
}

bool PrivateBus::has(const QString &service) const
{
    return m_box
        .run("dbus-send", {"--session", "--print-reply", "--dest=org.freedesktop.DBus", "/",
                           "org.freedesktop.DBus.NameHasOwner", "string:" + service})
        .out.contains("true");
}
