#pragma once

#include "app/cli/ask.h"
#include "app/cli/command_table.h"
#include "app/cli/terminal.h"
#include "app/control/host_reports.h"
#include "app/control/report.h"
#include "app/host/operations.h"

namespace app::cli {

using control::Call;
using control::OrNull;
using control::Reply;
using control::Report;

// These turn what an operation gives, now or later, into a reply that holds a report of type `R`.

template <typename R, typename T>
Answer answerWith(const T &value)
{
    if constexpr (control::isA<T, tl::expected>)
        return value ? answerWith<R>(*value) : bridge::failure(value.error());
    else
        return control::toJson(control::reportOf<R>(value));
}

template <typename R, typename T>
Reply replyWith(T outcome)
{
    if constexpr (control::isA<T, QFuture>)
        return outcome.then(&answerWith<R, decltype(outcome.result())>);
    else
        return finished(answerWith<R>(outcome));
}

/// The answer of a command that has nothing to report.
inline Answer emptyAnswer()
{
    return QJsonObject();
}

/// Returns a reply that finishes when the host has quit and none of its processes is left.
inline Reply replyWhenFinished(const HostOperations &host, const Call &call)
{
    return futureOf<Answer>([&](const auto &done) {
        QObject::connect(&host, &HostOperations::finished, call.context,
                         [done](const bridge::Text &unsaved) {
                             done(answerWith<control::StopReport>(unsaved));
                         });
    });
}

/// Goes on with `next` once a change has been saved and applied.
template <typename T>
Task<T> onceApplied(const Task<Saved> &change, const std::function<Task<T>()> &next)
{
    return andThen(change, [next](const Saved &saved) {
        if (!saved.notApplied)
            return next();
        return failed<T>(
            {bridge::ErrorCode::NotApplied,
             bridge::Text(QStringLiteral("Saved, but the running host couldn't apply it. %1"))
                 .arg(*saved.notApplied)});
    });
}

/// Builds the usual kind of command: its handler runs in the host, and the command line prints the
/// handler's report, of type `R`. Such a command also takes --json, which prints the report itself.
template <typename R>
class HostCommand
{
public:
    HostCommand(const char *name, const char *help, const QList<Parameter> &parameters = {})
        : m_command{name, help, parameters + QList{jsonOption}}
    {
    }

    /// Lets the handler take as long as it needs.
    HostCommand &waitForever()
    {
        m_wait = Wait::Forever;
        return *this;
    }

    /// `step` runs before the command is sent. It may change the arguments, or refuse them.
    HostCommand &prepare(const std::function<bridge::Result<>(Invocation &)> &step)
    {
        m_prepare = step;
        return *this;
    }

    /// `handler` gets the operations and the `Call`, and returns what `R` is made from, or a
    /// `Result` or future of that. One that takes `StandaloneOperations` also works with no host.
    /// It still runs in the host if there is one, because only the host knows the flags and the
    /// environment that it was started with.
    template <typename Handler>
    HostCommand &handle(Handler handler)
    {
        const auto reply = [handler](auto &operations, const Call &call) {
            return replyWith<R>(handler(operations, call));
        };
        m_command.handler = reply;
        if constexpr (std::is_invocable_v<Handler, StandaloneOperations &, const Call &>)
            m_command.standaloneHandler = reply;
        return *this;
    }

    /// `printer` gets the report, and the `Invocation` too if it takes one. It returns an `Output`.
    template <typename Printer>
    Command print(Printer printer)
    {
        m_command.run = [printer, wait = m_wait, prepare = m_prepare](Invocation invocation) {
            const Answer answer =
                (prepare ? prepare(invocation) : bridge::Result<>()).and_then([&] {
                    return ask(invocation, wait);
                });
            if (!answer)
                return fail(answer.error());
            const auto report = control::fromJson<R>(*answer);
            if constexpr (std::is_invocable_v<Printer, R>)
                return cli::print(invocation, *answer, printer(report));
            else
                return cli::print(invocation, *answer, printer(report, invocation));
        };
        return m_command;
    }

private:
    Command m_command;
    Wait m_wait = Wait::Briefly;
    std::function<bridge::Result<>(Invocation &)> m_prepare;
};

} // namespace app::cli
