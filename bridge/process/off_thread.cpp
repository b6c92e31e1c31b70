#include "bridge/process/off_thread.h"

#include "bridge/process/os.h"

#include <QCoreApplication>

#include <future>
#include <list>
#include <utility>

using namespace std::chrono_literals;

namespace bridge {
namespace {

/// Lets a worker tell the caller's thread that it is done, for as long as the context lives.
class Receiver : public QObject
{
    Q_DISABLE_COPY_MOVE(Receiver)

public:
    struct Address
    {
        std::mutex mutex;
        Receiver *receiver = nullptr;

        void notify()
        {
            const std::lock_guard lock(mutex);
            if (receiver)
                QMetaObject::invokeMethod(receiver, &Receiver::finish, Qt::QueuedConnection);
        }
    };

    Receiver(QObject *context, std::function<void()> done)
        : QObject(context)
        , m_done(std::move(done))
    {
        m_address->receiver = this;
    }

    ~Receiver() override
    {
        const std::lock_guard lock(m_address->mutex);
        m_address->receiver = nullptr;
    }

    const std::shared_ptr<Address> &address() const { return m_address; }

private:
    void finish()
    {
        deleteLater();
        std::exchange(m_done, {})();
    }

    std::shared_ptr<Address> m_address = std::make_shared<Address>();
    std::function<void()> m_done;
};

/// The running worker threads. They aren't QThreads, because Qt aborts the program if it can't get
/// a descriptor for a new thread's event loop.
class Workers
{
public:
    /// The instance is never destroyed, because at exit a worker may be stuck on a network folder
    /// that doesn't respond.
    static Workers &instance()
    {
        static Workers *const workers = [] {
            qAddPostRoutine([] { instance().waitBriefly(); });
            return new Workers;
        }();
        return *workers;
    }

    void start(std::function<void()> job)
    {
        const std::lock_guard lock(m_mutex);
        forgetFinished(std::chrono::steady_clock::now());
        m_running.push_back(std::async(std::launch::async, std::move(job)));
    }

private:
    void waitBriefly()
    {
        const std::lock_guard lock(m_mutex);
        forgetFinished(std::chrono::steady_clock::now() + 2s);
    }

    void forgetFinished(std::chrono::steady_clock::time_point deadline)
    {
        m_running.remove_if([deadline](const std::future<void> &worker) {
            return worker.wait_until(deadline) == std::future_status::ready;
        });
    }

    std::mutex m_mutex;
    std::list<std::future<void>> m_running;
};

} // namespace

std::function<void()> callbackOn(QObject *context, std::function<void()> done)
{
    return [address = (new Receiver(context, std::move(done)))->address()] { address->notify(); };
}

void runOffThread(QObject *context, std::function<void()> work, std::function<void()> done)
{
    // A finished worker keeps its job until another one starts. What the work has captured, such as
    // a staged file or a large reply, mustn't stay that long.
    const auto job = [pending = std::make_shared<std::function<void()>>(std::move(work)),
                      notify = callbackOn(context, std::move(done))] {
        os::useEnglishMessages();
        std::exchange(*pending, {})();
        notify();
    };
    try {
        Workers::instance().start(job);
    } catch (const std::system_error &) {
        // No thread could be started, so the job runs here. A late answer is better than none.
        job();
    }
}

} // namespace bridge
