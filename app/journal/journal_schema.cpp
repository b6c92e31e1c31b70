#include "app/journal/journal_schema.h"

using namespace Qt::StringLiterals;

namespace app {

SqliteFile::Format journalFormat()
{
    static constexpr std::array pragmas{"synchronous = NORMAL"_L1, "secure_delete = ON"_L1,
                                        "cache_size = -1024"_L1, "journal_size_limit = 4194304"_L1};

    static constexpr std::array version1{
        "CREATE TABLE entries (id INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER NOT NULL,"
        " kind TEXT NOT NULL, case_name TEXT, session TEXT, client TEXT, tool TEXT, target TEXT,"
        " target_sha256 TEXT, outcome TEXT, error_code TEXT, duration_ms INTEGER,"
        " reply_bytes INTEGER, evidence_id TEXT, detail TEXT, arguments_cut INTEGER NOT NULL,"
        " arguments TEXT)"_L1,
        "CREATE INDEX by_time ON entries (time)"_L1,
        "CREATE INDEX by_case ON entries (case_name, time)"_L1,
        "CREATE INDEX by_sample ON entries (target_sha256, time)"_L1,
        "CREATE INDEX running ON entries (time) WHERE outcome = 'running'"_L1,
        "CREATE INDEX sessions ON entries (time) WHERE kind = 'session_ended'"_L1,
        "CREATE VIRTUAL TABLE search USING fts5(text, content='', detail=none, columnsize=0,"
        " tokenize=trigram)"_L1};

    static constexpr std::array version2{
        "ALTER TABLE entries ADD COLUMN reused INTEGER NOT NULL DEFAULT 0"_L1,
        "ALTER TABLE entries ADD COLUMN record INTEGER NOT NULL DEFAULT 0"_L1,
        "CREATE INDEX due ON entries (case_name) WHERE record = 1"_L1,
        // The start of an id is enough to find it, and takes a quarter of the room.
        "CREATE INDEX by_evidence ON entries (substr(evidence_id, 1, 16))"
        " WHERE evidence_id IS NOT NULL"_L1,
        "CREATE INDEX notes ON entries (case_name) WHERE kind = 'note'"_L1,
        "CREATE TABLE citations (note INTEGER NOT NULL, cited INTEGER NOT NULL,"
        " UNIQUE (cited, note))"_L1,
        "CREATE INDEX by_note ON citations (note)"_L1,
        "CREATE TABLE evidence_marks (case_name TEXT PRIMARY KEY, number INTEGER NOT NULL,"
        " id TEXT NOT NULL)"_L1,
        // A result's text comes before its body, so that a search needn't read through the body.
        "CREATE TABLE results (id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE,"
        " text BLOB NOT NULL, body BLOB NOT NULL)"_L1,
        "CREATE TABLE attachments (slot INTEGER PRIMARY KEY, result INTEGER NOT NULL,"
        " reuse_key BLOB)"_L1,
        "CREATE INDEX by_result ON attachments (result)"_L1,
        "CREATE INDEX reusable ON attachments (reuse_key) WHERE reuse_key IS NOT NULL"_L1,
        "CREATE VIRTUAL TABLE result_index USING fts5(terms, content='', detail=none,"
        " columnsize=0, tokenize=ascii)"_L1};

    static constexpr std::array version3{
        "ALTER TABLE entries ADD COLUMN reaches_out INTEGER"_L1,
        "ALTER TABLE entries ADD COLUMN imported INTEGER"_L1,
        "CREATE TABLE quoted_secrets (case_name TEXT NOT NULL, secret TEXT NOT NULL,"
        " UNIQUE (case_name, secret))"_L1};
    return {pragmas, {version1, version2, version3}};
}

} // namespace app
