#pragma once

#include "app/cases/samples/rea_edits.h"
#include "app/journal/journal_writer.h"

namespace app {

/// Finds the stored replies that one REA would give again. A reply's key is made of a hash of REA's
/// state and a hash of the query. It lives on the bridge's thread.
class ReaReuse : public QObject, public bridge::ReuseKeeper
{
public:
    struct Parts
    {
        QString caseName;
        /// It stands for REA's build and how that was started. It is empty if nothing may be
        /// reused.
        QByteArray launch;
        rea::CurrentFacts observed;
        // These must outlive the object.
        CaseArchive &archive;
        JournalWriter &journal;
        ReaTools &tools;
        ReaEdits &edits;
    };

    explicit ReaReuse(Parts parts)
        : m_parts(std::move(parts))
        , m_isInDoubt(m_parts.launch.isEmpty())
    {
    }

    bool mayReuse(const bridge::Message &call) const override;
    bool changesAnswers(const bridge::Message &call) const override;
    void find(const bridge::Message &call, const bridge::Sample &sample,
              const std::function<void(const Found &)> &done) override;
    bool confirm(const QByteArray &key) override;
    void noteSent(const bridge::Message &request) override;
    void noteEnd(const bridge::Message &call, const bridge::Message &reply) override;

private:
    /// Gives what `rea::ghidraIn` makes of the present target's engine. REA is asked only once.
    QFuture<QByteArray> engine();
    QByteArray stateWith(const QByteArray &editHistory) const;
    QFuture<Found> lookUp(const QByteArray &key);
    /// Finishes when the replies and the Evidence so far are on the disk.
    QFuture<bool> awaitStoring();

    const Parts m_parts;
    /// Something has happened to this REA that no key describes, so it is asked everything.
    bool m_isInDoubt;
    QByteArray m_engine;
    std::optional<quint64> m_engineAt; ///< The count of target changes that `m_engine` is for.
    QSet<QByteArray> m_recentKeys;     ///< Their replies may still be on their way to the disk.
};

} // namespace app
