#pragma once

#include "app/journal/journal_reader.h"
#include "bridge/model/agent_tools.h"

/// Works out the fields of the answers of the agents' tools. `arguments` have been checked against
/// the tool's schema. These functions block.
namespace app::agent_answers {

/// A row's result as text, which is read a page at a time.
struct Reading
{
    JournalEntry row;
    QString text;
};

/// `sample` is the one that the call names, and is empty if it names none.
bridge::Result<QJsonObject> search(const JournalReader &journal, const QString &caseName,
                                   const QJsonObject &arguments,
                                   const bridge::AgentTools::Asker &asker,
                                   const bridge::Target &sample);
bridge::Result<QJsonObject> addNote(const QString &journalFile, const QString &caseName,
                                    const QJsonObject &arguments,
                                    const bridge::AgentTools::Asker &asker,
                                    const bridge::Target &sample);
bridge::Result<QJsonObject> pageOf(const Reading &reading, const QJsonObject &arguments);
/// Returns the call that a call of `case_query` carries. No byte of its arguments is changed.
bridge::Result<bridge::Message> carriedCall(const bridge::Message &call);

} // namespace app::agent_answers
