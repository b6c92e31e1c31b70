#pragma once

#include "bridge/call/call.h"
#include "bridge/process/launch.h"

#include <QPointer>
#include <QSet>

namespace bridge {

class Desk;
class Seat;

/// One session's work in its case, from its first tool call on: its current sample, the desk that
/// serves that sample now, and what its client has yet to be told. The sample changes only when the
/// chat changes it. The desk may be another at any call.
class Chat : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(bridge::Chat)

public:
    explicit Chat(Seat &seat);

    /// Whether it is known which sample the chat is on. If not, this finds out, and the seat is
    /// `unblocked` afterwards.
    bool findSample();
    const Sample &sample() const { return m_sample; }
    /// Finds the sample at a path that one call names. It changes nothing.
    void findNamedSample(const QString &path, QObject *context,
                         const SampleKeeper::Done<SampleKeeper::Found> &done) const;
    /// Notes that the chat has opened this sample at this desk.
    void open(const Sample &sample, Desk *desk);
    void close();
    /// Notes that a call about this sample was answered. The chat is then always told of its loss.
    void noteUseOf(const Sample &sample) { m_isInherited &= sample != m_sample; }
    /// Notes that this sample can't be opened again. If it is the chat's, the chat has none now.
    void loseSample(const Sample &sample, const Text &why);
    /// Takes up the case's settings again, after a change.
    void applySettings();

    /// Returns the desk of its sample, or null if it has none just now.
    Desk *desk() const;
    void sitAt(Desk *desk);
    /// Keeps the REA that the session had before its first tool call, until that call has a desk.
    void keepFirstDesk(Desk *desk);
    /// Notes the desk at which the chat is opening a sample, or null when that is over.
    void noteOpeningAt(Desk *desk);
    bool uses(const Desk &desk) const;
    /// Returns the desk that the chat's row in the list of sessions shows, or null.
    Desk *shownDesk() const;

    /// Says how a REA is launched for this chat.
    LaunchRequest request() const;
    /// Notes that REA would run in `folder`, which isn't the chat's own if that has gone.
    void noteWorkingFolder(const QString &folder);
    /// The calls that each of its REAs must be given, in order.
    const QList<Message> &setUpCalls() const { return m_setUp; }
    void addSetUpCall(const Message &call);
    void unsubscribe(const Message &request);
    /// Whether it has subscribed to the resource that this notification is about.
    bool watches(const Message &update) const;

    /// Returns what the client must be told before a tool call is run.
    Notice news();
    const CaseClient &client() const;
    Seat &seat() const { return m_seat; }

private:
    enum class Search { Due, Running, Done };

    void onFound(const SampleKeeper::Found &found);
    /// Passes a named sample on, or a problem in its place if it belongs to another case.
    void checkCaseOf(const SampleKeeper::Found &named, QObject *context,
                     const SampleKeeper::Done<SampleKeeper::Found> &done) const;
    void setSample(const Sample &sample);
    void note(SampleKeeper::Event event) const;
    void announceLists();

    Seat &m_seat;
    LaunchRequest m_request;
    QString m_caseFolder;
    Search m_search = Search::Due;
    Sample m_sample;
    bool m_isInherited = false; ///< It has its sample from an earlier chat, and has yet to use it.
    QPointer<Desk> m_desk;
    QPointer<Desk> m_firstDesk;
    QPointer<Desk> m_openingAt;
    QList<Message> m_setUp;
    QList<Notice> m_news;

    /// What the client has heard of the lists: which REA build they are from, and which of them
    /// its last REA had changed since its start.
    QByteArray m_listsFrom;
    QSet<QString> m_changedLists;
    QPointer<Desk> m_listsOf;
};

} // namespace bridge
