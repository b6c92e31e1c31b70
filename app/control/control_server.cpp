#include "app/control/control_server.h"

#include "app/host/host_lock.h"
#include "app/host/operations.h"
#include "bridge/local/control_call.h"

#include <QPointer>

using namespace Qt::StringLiterals;

namespace app::control {

ControlServer::ControlServer(HostLock &lock, Operations &operations, Router router)
    : m_lock(lock)
    , m_operations(operations)
    , m_router(std::move(router))
    , m_logger(operations.host.log())
{
    QObject::connect(&lock.server(), &bridge::LocalServer::called, &m_repairTimer,
                     [this](bridge::ControlCall *call) { dispatch(call); });
    QObject::connect(&m_repairTimer, &QTimer::timeout, &m_repairTimer, [this] { repair(); });
    m_repairTimer.start(std::chrono::seconds(1));
    m_repairTimer.moveToThread(&m_thread);
    lock.server().moveToThread(&m_thread);
    m_thread.setObjectName(u"socket"_s);
    m_thread.start();
}

ControlServer::~ControlServer()
{
    QMetaObject::invokeMethod(
        &m_repairTimer,
        [this] {
            m_repairTimer.stop();
            m_lock.server().moveToThread(m_thread.thread());
            m_thread.quit();
        },
        Qt::QueuedConnection);
    m_thread.wait();
}

void ControlServer::dispatch(bridge::ControlCall *call)
{
    if (call->command() == bridge::link::command) {
        const bridge::link::Greeting greeting = bridge::link::parseGreeting(call->request());
        return m_operations.sessions.adoptConnector(call->takeSocket(), greeting);
    }
    // We post the event before moving the call to the main thread, because only the main thread may
    // touch the call after the move. Qt moves a posted event along with its receiver.
    QMetaObject::invokeMethod(
        call,
        [this, call, &callers = m_lock.callers(), alive = QPointer(&m_alive)] {
            call->setParent(&callers);
            if (alive)
                answer(call);
        },
        Qt::QueuedConnection);
    call->setParent(nullptr);
    call->moveToThread(m_alive.thread());
}

void ControlServer::answer(bridge::ControlCall *caller)
{
    const Call call{
        {caller->request()}, caller, [caller](const QJsonValue &item) { caller->sendItem(item); }};
    const Handler handler = m_router((caller->command() + u' ' + call.text(u"action")).trimmed());
    if (handler)
        handler(m_operations, call).then([caller](const bridge::Result<QJsonValue> &result) {
            caller->finish(result);
        });
    else
        caller->fail(
            {bridge::ErrorCode::Unsupported,
             u"The running host has no command \"%1\". If REA Bridge was upgraded, restart "
             "the host."_s.arg(caller->command())});
}

void ControlServer::repair()
{
    if (m_lock.isIntact())
        return;
    const bridge::Result<> repaired = m_lock.acquire();
    if (repaired)
        m_logger.info(u"restored the local socket and the lock"_s);
    else if (!m_hasWarned)
        m_logger.warn(u"can't restore the local socket and the lock"_s,
                      {{u"detail"_s, repaired.error().english()}});
    m_hasWarned = !repaired;
}

} // namespace app::control
