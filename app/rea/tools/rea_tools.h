#pragma once

#include "app/core/task.h"
#include "app/rea/tools/tool_classes.h"
#include "bridge/session/tool_catalog.h"

#include <QJsonObject>
#include <QSet>

namespace bridge {
class Instance;
} // namespace bridge

namespace app {

/// The tools of one REA: what REA says about each, and a way for the host to call them.
/// It lives on the bridge's thread, and parses REA's replies on other threads.
class ReaTools : public bridge::ToolCatalog
{
    Q_OBJECT

public:
    /// `toolList` is REA's reply to `tools/list`. If it is empty, REA is asked straight away.
    ReaTools(bridge::Instance &instance, const QByteArray &toolList);

    void expectCall(const QString &tool) override;
    bridge::ToolTraits traitsOf(const QString &tool) const override;
    std::optional<QStringList> classesOf(const bridge::Message &call) override;

    /// Returns what REA has said about the tool so far.
    rea::ToolFacts factsOf(const QString &tool) const;
    /// Whether REA has listed this tool, and has said all that it will about it.
    bool knows(const QString &tool) const;
    /// Whether `learned` is still to come.
    bool isLearning() const { return m_isListing || m_isAskingForEffects; }

    /// Says whether REA has this tool, or can be asked to load it.
    QFuture<bool> offers(const QString &tool);
    /// Calls a tool, and gives its payload. The task fails if the tool reports an error.
    Task<QJsonValue> call(const QString &tool, const QJsonObject &arguments);
    /// Like `call`, but under the user's rules, as a client's call is.
    Task<QJsonValue> callIfAllowed(const QString &tool, const QJsonObject &arguments);

signals:
    /// Emitted when REA has answered a request for its tools, even with an error.
    void listed();

private:
    /// What one tool's annotations say. The defaults are those of MCP.
    struct Hints
    {
        bool isReadOnly = false;
        bool isIdempotent = false;
        bool isDestructive = true;
        bool isOpenWorld = true;
    };

    struct Page
    {
        QHash<QString, Hints> tools;
        QString nextCursor;
        QJsonObject statusArguments; ///< They make `binary_session` give all its detail.
    };

    static Page pageIn(const QJsonValue &result);
    void listFrom(const QString &cursor, int pagesLeft);
    void readPage(const QByteArray &reply, int pagesLeft);
    void askForEffects(const QJsonObject &statusArguments, int triesLeft);
    QFuture<bool> whenListed();
    Task<QJsonValue> callListed(const QString &tool, const QJsonObject &arguments);

    bridge::Instance &m_instance;
    QHash<QString, Hints> m_hints;
    QHash<QString, QStringList> m_effects; ///< The effects that this REA has reported, by tool.
    QSet<QString> m_soughtTools; ///< The unknown tools for which the list was asked for again.
    bool m_isListing = false;
    bool m_hasListed = false;
    bool m_isAskingForEffects = false;
};

} // namespace app
