#pragma once

#include "app/core/task.h"

#include <QHash>
#include <QJsonObject>

namespace app::rea {

/// What a REA's answer to `tools/list` says.
struct ToolList
{
    /// One tool's annotations. The defaults are those of MCP.
    struct Hints
    {
        bool isReadOnly = false;
        bool isIdempotent = false;
        bool isDestructive = true;
        bool isOpenWorld = true;
    };

    QHash<QString, Hints> hints;    ///< Every tool is here, by its name.
    QJsonObject statusArguments;    ///< They make `binary_session` give all its detail.
    bool canFilterEvidence = false; ///< `get_evidence_bundle` can give one record, or only counts.
    QString nextCursor;             ///< It is empty unless REA has more pages.
};

/// Makes the bridge's own requests to one REA, by whichever route its `Send` takes. A reply can be
/// hundreds of megabytes long, so it is parsed on another thread, and no task has finished when it
/// is returned. A client may be copied, and its work is dropped when its context is destroyed.
class McpClient
{
public:
    using Done = std::function<void(const bridge::Result<QByteArray> &reply)>;
    /// Sends one request, and calls `done` on the context's thread with the bytes of its reply.
    using Send =
        std::function<void(const QString &method, const QJsonObject &params, const Done &done)>;

    McpClient(Send send, QObject *context)
        : m_send(std::move(send))
        , m_context(context)
    {
    }

    QObject *context() const { return m_context; }

    /// Gives the reply's `result`.
    Task<QJsonValue> request(const QString &method, const QJsonObject &params) const;
    /// Gives the tool's payload. The task fails if the tool reports an error.
    Task<QJsonValue> callTool(const QString &name, const QJsonObject &arguments) const;
    /// Reads every page of the list. `firstPage` is REA's reply with the first, if that is at hand.
    Task<ToolList> listTools(const QByteArray &firstPage = {}) const;

private:
    using Parse = std::function<bridge::Result<QJsonValue>(const QByteArray &reply)>;
    using Listed = std::function<void(const bridge::Result<ToolList> &)>;

    Task<QJsonValue> ask(const QString &method, const QJsonObject &params,
                         const Parse &parse) const;
    /// Returns a callback that adds a page to `known`, and then asks for the next one.
    Done pageReader(const ToolList &known, int pagesLeft, const Listed &done) const;

    Send m_send;
    QObject *m_context;
};

} // namespace app::rea
