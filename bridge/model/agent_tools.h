#pragma once

#include "bridge/base/result.h"
#include "bridge/model/preparer.h"
#include "bridge/protocol/sample.h"

namespace bridge {

/// The tools with which an agent reads and adds to its own case. They aren't REA's, so the bridge
/// lists and answers them. The application supplies this. It runs on the bridge's thread, and must
/// not block it. No callback is made once its `context` has died.
class AgentTools
{
    Q_DISABLE_COPY_MOVE(AgentTools)

public:
    /// The chat that calls a tool.
    struct Asker
    {
        CaseClient client;
        Sample sample;
        QString folder;
        bool keepsJournal = false;
        bool keepsResults = false;
    };

    /// A call of one of REA's tools, and the sample that it is about.
    struct Query
    {
        Message call; ///< It has the ids of the call that it came in.
        QString path;
        QString hash; ///< If this isn't empty, the file must have this SHA-256.
    };

    template <typename T>
    using Done = std::function<void(const Result<T> &)>;

    AgentTools() = default;
    virtual ~AgentTools() = default;

    /// Returns the tools as the items of a JSON array, without its brackets.
    virtual QByteArray listing() const = 0;
    /// Returns the sentence that follows REA's instructions.
    virtual QString instruction() const = 0;

    virtual bool has(const QString &tool) const = 0;
    /// Whether this tool only carries a `Query`, which `unwrap` gives. `answer` is for the others.
    virtual bool carriesQuery(const QString &tool) const = 0;
    /// Gives the call's `result`.
    virtual void answer(const Message &call, const Asker &asker, QObject *context,
                        const Done<QJsonObject> &done) = 0;
    virtual void unwrap(const Message &call, const Asker &asker, QObject *context,
                        const Done<Query> &done) = 0;
};

} // namespace bridge
