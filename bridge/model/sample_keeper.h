#pragma once

#include "bridge/base/result.h"
#include "bridge/protocol/message.h"
#include "bridge/protocol/sample.h"

#include <QDateTime>
#include <QObject>

#include <functional>

namespace bridge {

/// What a request in a case is for, which decides the REA that gets it.
enum class Purpose {
    Query, ///< It is about the chat's current sample.
    Open,
    Close,       ///< The bridge answers it in REA's place.
    CloseInRea,  ///< It also writes a file, so the sample's REA must run it.
    SetUp,       ///< It is repeated to each REA that the chat goes on to use.
    Unsubscribe, ///< Other chats may still want what it names, so no REA gets it.
    Private,     ///< It needs a REA that has the chat's own handshake, and serves no other.
    Move,        ///< It names a sample of another case, to which the chat moves first.
    AgentTool,   ///< It calls one of the `AgentTools`.
};

/// Knows one case's samples, and what REA's tools do with them. The application supplies it. It
/// runs on the bridge's thread, and must not block it. No callback is made once its `context` has
/// died.
class SampleKeeper
{
    Q_DISABLE_COPY_MOVE(SampleKeeper)

public:
    /// A chat that is about to call its first tool.
    struct Arrival
    {
        QString folder;
        /// The sample that it has come back with. One with no tool is a path that a script names.
        std::optional<Sample> own;
        /// It may be an old chat that can't say what its sample was, as over HTTP.
        bool mayBeOld = false;
    };

    struct Found
    {
        Sample sample;
        Text problem; ///< Why it has no sample, if it should have one.
    };

    struct Identified
    {
        Sample sample;
        bool exists = false;
    };

    enum class Event { Opened, Used, Closed };

    template <typename T>
    using Done = std::function<void(const T &)>;

    SampleKeeper() = default;
    virtual ~SampleKeeper() = default;

    virtual Purpose purposeOf(const Message &request) const = 0;
    /// Returns the names in a request that only the REA which gave them out would know.
    virtual QStringList handlesIn(const Message &request) const = 0;
    /// Returns the `result` with which REA answers a call that closes its target.
    virtual QJsonObject closingResult() const = 0;

    /// Finds the sample that a chat starts on.
    virtual void findFirst(const Arrival &chat, QObject *context, const Done<Found> &done) = 0;
    /// Finds the sample that this call would open in a REA that runs in `folder`.
    virtual void identify(const Message &open, const QString &folder, QObject *context,
                          const Done<Identified> &done) = 0;
    /// Fails if the sample has gone, or has changed.
    virtual void checkUnchanged(const Sample &sample, QObject *context,
                                const Done<Result<>> &done) = 0;
    /// Whether the sample, or a file that this call names, may have changed since that time.
    virtual void checkFiles(const Message &call, const QString &folder, const Sample &sample,
                            const QDateTime &since, QObject *context, const Done<bool> &done) = 0;

    /// Records what a chat that works in `folder` has done with a sample.
    virtual void note(Event event, const Sample &sample, const QString &folder) = 0;
    /// Records that a chat has been told why a sample can't be opened again. Later chats that
    /// inherit that sample are spared the same news.
    virtual void noteTold(const Sample &sample, const Text &why) = 0;
    virtual bool wasTold(const Sample &sample, const Text &why) const = 0;
};

} // namespace bridge
