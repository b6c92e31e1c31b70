#pragma once

#include "bridge/registry/session_registry.h"
#include "bridge/session/session.h"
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
        session->calls().streams().openStanding(&heard);
        registry.startLazily(*session, first);
        send(first);
    }
    ~LazyChat()
    {
        if (session)
            session->close();
    }

    void send(const bridge::Message &message)
    {
        session->calls().submit({message}, message.isRequest() ? new ReplySink(heard) : nullptr);
    }

    QByteArray next()
    {
        REQUIRE(eventually([this] { return !heard.messages.isEmpty(); }));
        return heard.messages.takeFirst();
    }

    FakeSink heard;
    QPointer<bridge::Session> session;
};
