#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace bridge::keeper {

/// One row of the OS's table of processes.
struct ListedProcess
{
    int pid = 0;
    /// The start time, which tells this process from a later one with the same id.
    std::uint64_t started = 0;
    int parent = 0;
    int session = 0;

    bool isSameAs(const ListedProcess &other) const
    {
        return pid == other.pid && started == other.started;
    }
};

/// Remembers who descends from one process, for an OS that has no subreaper to adopt orphans.
/// That process must lead its OS session. A session can only be inherited, so any process that
/// shares one with a known descendant is a descendant too.
class Lineage
{
public:
    explicit Lineage(const ListedProcess &root)
        : m_members{root}
    {
    }

    /// Forgets the members that are no longer in the table, and returns the new ones.
    std::vector<ListedProcess> update(std::vector<ListedProcess> table)
    {
        const std::vector<ListedProcess> before = std::move(m_members);
        m_members = take(table, before, [](const auto &process, const auto &member) {
            return process.isSameAs(member);
        });
        std::vector<ListedProcess> found;
        for (std::vector<ListedProcess> generation = m_members; !generation.empty();) {
            generation = take(table, generation, [](const auto &process, const auto &member) {
                return process.parent == member.pid || process.session == member.session;
            });
            found.insert(found.end(), generation.begin(), generation.end());
        }
        m_members.insert(m_members.end(), found.begin(), found.end());
        return found;
    }

    /// Returns the root and its known descendants.
    const std::vector<ListedProcess> &members() const { return m_members; }

private:
    /// Moves out of the table each process that is related to one of `known`.
    template <typename Relation>
    static std::vector<ListedProcess> take(std::vector<ListedProcess> &table,
                                           const std::vector<ListedProcess> &known,
                                           Relation related)
    {
        const auto first = std::partition(table.begin(), table.end(), [&](const auto &process) {
            return std::none_of(known.begin(), known.end(),
                                [&](const auto &member) { return related(process, member); });
        });
        std::vector<ListedProcess> taken(first, table.end());
        table.erase(first, table.end());
        return taken;
    }

    std::vector<ListedProcess> m_members;
};

} // namespace bridge::keeper
