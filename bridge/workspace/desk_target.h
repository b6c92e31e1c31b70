#pragma once

#include "bridge/call/call.h"

#include <QObject>

namespace bridge {

class CaseWork;
class Workspace;

/// The sample of one desk, and whether that desk's REA has it open. It has REA open the sample when
/// a call needs that, and follows the calls with which chats open and close it themselves.
class DeskTarget : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::DeskTarget)

public:
    DeskTarget(Workspace &workspace, Sample sample);

    /// Call this once, when the desk has a REA.
    void follow(CaseWork &work);
    /// Has REA open the sample, under this client's rules. `changed` follows.
    void restore(const CaseClient &client);

    const Sample &sample() const { return m_sample; }
    /// Only a REA that has never had a target may be given another sample.
    bool isFresh() const { return !m_hasHadTarget && !isChanging(); }
    void setSample(const Sample &sample) { m_sample = sample; }

    /// Whether a call about the sample would get the right answer now.
    bool isOpen() const { return m_sample.isNone() || m_isOpen; }
    /// Whether REA's target is being opened or closed. No call may be sent meanwhile, because it
    /// might be answered about the wrong file.
    bool isChanging() const { return m_isRestoring || m_changingCall; }
    bool isRestoring() const { return m_isRestoring; }

signals:
    void changed();
    void restored();
    /// Emitted when the sample can't be opened again. The desk has no sample from then on.
    void lost(const bridge::Sample &sample, const bridge::Text &why);
    /// Emitted when REA has had a target that isn't the desk's sample, and so must be replaced.
    void spoilt(const bridge::Text &why);

private:
    void onRestored(const Result<> &opened);
    void onEnded(const Call &call, const CallEnd &end);

    Workspace &m_workspace;
    CaseWork *m_work = nullptr;
    Sample m_sample;
    bool m_isOpen = false;
    bool m_hasHadTarget = false;
    bool m_isRestoring = false;
    const Call *m_changingCall = nullptr;
};

} // namespace bridge
