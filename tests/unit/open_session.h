#pragma once

#include "bridge/session/session.h"
#include "bridge/workspace/workspace.h"
#include "unit/fake_sink.h"
#include "unit/session_fixture.h"

/// A session that has no instance yet, and a record of the answers to its `initialize`.
struct NewSession : SessionWorld
{
    NewSession()
    {
        QObject::connect(&session, &bridge::Session::answered,
                         [this](const QByteArray &answer) { answers.append(answer); });
    }

    void attach(FakeRea &next) { workspace.assign(session.seat(), next.instance); }

    void attachAndAnswer(FakeRea &next)
    {
        attach(next);
        next.process->say(sample::initializeResult());
    }

    FakeSink replies;
    FakeSink standing;
    bridge::Workspace workspace{{}, context};
    FakeRea rea{*this};
    FakeRea secondRea{*this};
    FakeProcess &process = *rea.process;
    bridge::Session session{bridge::Transport::Stdio, workspace, {}};
    bridge::ClientCalls &calls = session.calls();
    QByteArrayList answers;
};

struct StartedSession : NewSession
{
    StartedSession() { session.start(sample::initialize()); }
};

struct OpenSession : StartedSession
{
    OpenSession()
    {
        attachAndAnswer(rea);
        calls.submit({sample::initialized()}, nullptr);
        process.input.clear();
    }
};
