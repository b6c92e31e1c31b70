#pragma once

#include "app/rea/tools/call_intent.h"
#include "app/settings/guard_settings.h"
#include "bridge/model/session_info.h"

#include <QCoreApplication>
#include <QJsonValue>

namespace app {

/// Describes the guard for a person to read. Each result is plain text.
class GuardText
{
    Q_DECLARE_TR_FUNCTIONS(app::GuardText)

public:
    /// The answer to one question about what an agent can do.
    struct Answer
    {
        QString question;
        QString text;
        bridge::Verdict verdict = bridge::Verdict::Allow; ///< It is the loosest way to do that.
    };

    /// Says whether an agent can run programs, reach the network and write files. `caseFolder` is
    /// empty for the sessions in no case.
    static QList<Answer> answers(const GuardSettings &guard, const QString &caseFolder);
    /// Names the tools whose own rules may let them do more than the answers say. It is empty if
    /// there are none.
    static QString exceptions(const bridge::Rules &rules);

    static QString verdict(bridge::Verdict verdict);
    static QString sandbox(bridge::SandboxMode mode);
    /// Returns a tool's name, or a class's name with what it stands for.
    static QString ruleName(const QString &name);

    /// Says in a few sentences what a call that waits for approval would do.
    static QString intent(const bridge::Approval &approval, const rea::CallIntent &intent,
                          bridge::SandboxMode sandbox);
    /// Returns a call's arguments as indented JSON, in which each character that wouldn't show is
    /// spelled as an escape. If they are undefined, it does the same for `rawRequest`.
    static QString arguments(const QJsonValue &arguments, const QString &rawRequest);
};

} // namespace app
