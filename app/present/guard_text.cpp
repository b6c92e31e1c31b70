#include "app/present/guard_text.h"

#include "app/platform/files.h"
#include "app/present/wording.h"
#include "app/text/config_text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using bridge::SandboxMode;
using bridge::Verdict;

namespace app {

QList<GuardText::Answer> GuardText::answers(const GuardSettings &guard, const QString &caseFolder)
{
    const auto verdictOf = [&guard](const QString &name) {
        return guard.rules.value(bridge::everyTool, guard.rules.value(name, Verdict::Allow));
    };
    const Verdict run = verdictOf(runClass);
    // A program can do both of the other things, so the rule for programs counts for them too.
    const auto answer = [&](const QString &question, Verdict own, const QString &where) {
        const Verdict loosest = std::min(own, run);
        if (loosest == Verdict::Deny)
            return Answer{question, tr("No."), loosest};
        const QString how =
            loosest == Verdict::Ask
                ? (own == loosest ? tr("Only if you approve the call.")
                                  : tr("Only through a program that you approve."))
                : (own == loosest ? tr("Yes.") : tr("Yes, through a program that it runs."));
        return Answer{question, (how + u' ' + where).trimmed(), loosest};
    };

    const bool isConfined = guard.sandbox != SandboxMode::Off;
    const QString writable =
        !isConfined ? tr("It can write wherever you can.")
        : caseFolder.isEmpty()
            ? tr("It can write only in its client's folder, unless that is your home, in the "
                 "folders that you have granted REA, and in its temporary folder.")
            : tr("It can write only in %1 or a worktree of it, in the case's saved state, in the "
                 "folders that you have granted REA, and in its temporary folder.")
                  .arg(Wording::escaped(caseFolder));
    const QString network = tr("Reach the network?");
    return {answer(tr("Run programs?"), run,
                   isConfined ? tr("They run in the sandbox.")
                              : tr("They run as you, with no sandbox.")),
            guard.sandbox == SandboxMode::Offline
                ? Answer{network, tr("No. The sandbox has no network."), Verdict::Deny}
                : answer(network, verdictOf(networkClass), {}),
            answer(tr("Write files?"), verdictOf(writeClass), writable)};
}

QString GuardText::exceptions(const bridge::Rules &rules)
{
    const Verdict strictest =
        bridge::Ruling::strictest(rules, {toolClasses.begin(), toolClasses.end()}).verdict;
    QStringList tools;
    for (const auto &[name, own] : rules.asKeyValueRange()) {
        if (!bridge::isClassName(name) && own == Verdict::Allow && own < strictest)
            tools << name;
    }
    return tools.isEmpty() ? QString()
                           : tr("These tools have looser rules of their own, which come first: %1.")
                                 .arg(tools.join(u", "));
}

QString GuardText::verdict(Verdict verdict)
{
    if (verdict == Verdict::Allow)
        return tr("Allow");
    return verdict == Verdict::Ask ? tr("Ask me") : tr("Deny");
}

QString GuardText::sandbox(SandboxMode mode)
{
    if (mode == SandboxMode::Off)
        return tr("No sandbox");
    return mode == SandboxMode::Online ? tr("Sandbox with network") : tr("Sandbox with no network");
}

QString GuardText::ruleName(const QString &name)
{
    const QMap<QString, QString> classes{{runClass, tr("Tools that run programs (%1)")},
                                         {networkClass, tr("Tools that use the network (%1)")},
                                         {writeClass, tr("Tools that write files (%1)")}};
    return classes.value(name, u"%1"_s).arg(Wording::escaped(name));
}

QString GuardText::intent(const bridge::Approval &approval, const rea::CallIntent &intent,
                          SandboxMode sandbox)
{
    const auto listed = [](const QStringList &texts, QStringView separator) {
        return Wording::shortened(texts.join(separator), 300);
    };
    const bool runs = approval.classes.contains(runClass);
    QStringList sentences;
    if (runs) {
        const QString program = intent.program.section(u'/', -1);
        const QString what = program.isEmpty() ? tr("a program, or someone else's code")
                                               : Wording::shortened(program, 80);
        sentences << (sandbox == SandboxMode::Off ? tr("It would run %1 as you, with no sandbox.")
                                                  : tr("It would run %1 in the sandbox."))
                         .arg(what);
        QStringList words = intent.programArguments;
        std::transform(words.begin(), words.end(), words.begin(), shellWord);
        if (!words.isEmpty())
            sentences << tr("The program would get these arguments: %1").arg(listed(words, u" "));
    }
    if (sandbox == SandboxMode::Offline && approval.classes.contains(networkClass))
        sentences << tr("The sandbox would keep it from the network.");
    else if (!intent.addresses.isEmpty() && approval.classes.contains(networkClass))
        sentences << tr("It would connect to %1").arg(listed(intent.addresses, u", "));
    else if (approval.classes.contains(networkClass))
        sentences << tr("It could use the network.");
    if (!intent.writtenPaths.isEmpty() && approval.classes.contains(writeClass))
        sentences << tr("It would write to %1").arg(listed(intent.writtenPaths, u", "));
    else if (approval.classes.contains(writeClass))
        sentences << tr("It could write files.");
    return sentences.join(u'\n');
}

QString GuardText::arguments(const QJsonValue &arguments, const QString &rawRequest)
{
    const QString json =
        arguments.isUndefined()
            ? rawRequest
            : QString::fromUtf8(arguments.isObject()
                                    ? QJsonDocument(arguments.toObject()).toJson().trimmed()
                                    : ConfigText::compactJson(arguments));
    // Spaces are spelled out in a long run, which could push the rest of a command out of sight.
    static const QRegularExpression unseen(uR"([^\n\P{C}]|[^ \P{Z}]|(?<=\S) {16,})"_s);
    QString shown;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : unseen.globalMatch(json)) {
        shown += QStringView(json).sliced(done, match.capturedStart() - done);
        for (const QChar c : match.capturedView())
            shown += u"\\u%1"_s.arg(int{c.unicode()}, 4, 16, QChar(u'0'));
        done = match.capturedEnd();
    }
    return shown + json.sliced(done);
}

} // namespace app
