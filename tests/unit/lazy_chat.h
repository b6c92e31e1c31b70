#pragma once

#include "bridge/session/session.h"
#include "bridge/session/session_registry.h"
#include "support/basics.h"
#include "unit/fake_sink.h"

/// A lazy session's client. It hears replies and notifications in one order, as a connector does.
struct LazyChat
{
    struct ReplySink : FakeSink
    {
        explicit ReplySink(FakeSink &standing)
            : all(standing)
        {
            events = false;
            setParent(&standing);
        }
        void write(const QByteArray &id, const QByteArray &line) override { all.write(id, line); }

        FakeSink &all;
    };

    LazyChat(bridge::SessionRegistry &registry, const bridge::Message &first,
             const bridge::LaunchRequest &launch = {})
        : session(registry.open(bridge::Transport::Stdio, launch))
    {
        session->streams().openStanding(&heard);
        registry.startLazily(session, launch, first);
        send(first);
    }
    ~LazyChat()
    {
        if (session)
            session->close();
    }

    void send(const bridge::Message &message)
    {
        session->submit({message}, message.isRequest() ? new ReplySink(heard) : nullptr);
    }

    QByteArray next()
    {
        REQUIRE(eventually([this] { return !heard.messages.isEmpty(); }));
        return heard.messages.takeFirst();
    }

    FakeSink heard;
    QPointer<bridge::Session> session;
};
