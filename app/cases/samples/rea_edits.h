#pragma once

#include "app/cases/evidence/case_archive.h"
#include "app/rea/observing/observer.h"
#include "app/rea/tools/rea_tools.h"
#include "bridge/model/case_hooks.h"

namespace app {

/// Records the edits that chats make in one REA, and gives that REA those of its sample that it
/// lacks. It lives on the bridge's thread.
class ReaEdits : public bridge::EditKeeper
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::ReaEdits)

public:
    /// What REA's Ghidra keeps by itself.
    struct Ghidra
    {
        bool hasProject = false; ///< It works on a project of the user's.
        bool hasCheckpoints = false;
    };

    /// `archive` and `tools` must outlive this object.
    ReaEdits(CaseArchive &archive, ReaTools &tools, rea::CurrentFacts observed, Ghidra ghidra);

    bool needsPreparation(const bridge::Message &request) const override;
    std::shared_ptr<void> prepare(const bridge::Message &request, const bridge::CaseClient &client,
                                  const std::function<void(const bridge::Notice &)> &done) override;
    bool isSupplying() const override { return m_isRepeating; }
    void noteReply(const bridge::Message &call, const bridge::Message &reply) override;
    void noteCancel(const bridge::Message &call) override;
    void noteCheckpoint() override;

    /// Returns a hash of the edits that REA has been given, in their order.
    const QByteArray &history() const { return m_opened.history; }
    /// Gives what `history` will be once REA lacks no edit, or nothing if the edits can't be read.
    QFuture<std::optional<QByteArray>> completeHistory(const QString &engine);

private:
    struct Waiter
    {
        QString sessionId;
        bool isEdit = false;
        std::function<void(const bridge::Notice &)> done;
    };

    /// What is known of the target that REA has now.
    struct Opened
    {
        QString hash;
        std::optional<QString> engine;
        QSet<QString> held;    ///< The ids of the edits that REA has.
        QSet<QString> settled; ///< Those, and the ones that it won't be given.
        /// The case's count of edits when REA last lacked none.
        std::optional<quint64> completeAt;
        QByteArray history;
    };

    void followTarget();
    void noteHeld(const Edit &edit);
    void findLacking();
    void repeatNext();
    void onRepeated(const Edit &edit, const bridge::Result<QJsonValue> &result);
    void finish();
    bool mustRepeat(const Edit &edit) const;

    CaseArchive &m_archive;
    ReaTools &m_tools;
    const rea::CurrentFacts m_observed;
    const Ghidra m_ghidra;
    Opened m_opened;

    QList<Waiter> m_waiters; ///< The edits are repeated under the rules of the first.
    QList<Edit> m_lacking;
    quint64 m_countAtStart = 0;
    bool m_isRepeating = false;
    qsizetype m_given = 0;
    qsizetype m_failed = 0;
    bridge::Text m_firstFailure;
    bridge::Text m_untold;
};

} // namespace app
