#include "bridge/process/keeper/lineage.h"
#include "support/catch.h"

#include <set>

namespace {

using bridge::keeper::Lineage;
using bridge::keeper::ListedProcess;

constexpr ListedProcess initRow{.pid = 1, .started = 1, .parent = 0, .session = 1};
constexpr ListedProcess hostRow{.pid = 5, .started = 2, .parent = 1, .session = 5};
constexpr ListedProcess keeperRow{.pid = 10, .started = 3, .parent = 5, .session = 10};
constexpr ListedProcess reaRow{.pid = 11, .started = 4, .parent = 10, .session = 10};
constexpr ListedProcess engineRow{.pid = 12, .started = 5, .parent = 11, .session = 12};

std::set<int> pidsOf(const std::vector<ListedProcess> &processes)
{
    std::set<int> pids;
    for (const ListedProcess &process : processes)
        pids.insert(process.pid);
    return pids;
}

} // namespace

TEST_CASE("a lineage finds descendants in any order, and keeps them once they are orphans")
{
    Lineage lineage(keeperRow);
    const ListedProcess othersKeeper{.pid = 20, .started = 3, .parent = 5, .session = 20};
    CHECK(pidsOf(lineage.update({engineRow, othersKeeper, reaRow, keeperRow, hostRow, initRow}))
          == std::set{11, 12});

    ListedProcess orphan = engineRow;
    orphan.parent = 1;
    CHECK(lineage.update({initRow, hostRow, keeperRow, orphan, othersKeeper}).empty());
    CHECK(pidsOf(lineage.members()) == std::set{10, 12});
}

TEST_CASE("a lineage knows an orphan that it never saw by its session")
{
    Lineage lineage(keeperRow);
    const ListedProcess enginesOrphan{.pid = 14, .started = 7, .parent = 1, .session = 12};
    const ListedProcess stranger{.pid = 15, .started = 7, .parent = 1, .session = 13};
    CHECK(pidsOf(lineage.update({initRow, keeperRow, enginesOrphan, stranger, reaRow, engineRow}))
          == std::set{11, 12, 14});
}

TEST_CASE("a lineage takes neither the next holder of an id, nor that one's family")
{
    Lineage lineage(keeperRow);
    lineage.update({keeperRow, reaRow, engineRow});
    const ListedProcess successor{.pid = 12, .started = 9, .parent = 1, .session = 12};
    const ListedProcess itsChild{.pid = 13, .started = 10, .parent = 12, .session = 12};
    CHECK(lineage.update({initRow, keeperRow, reaRow, successor, itsChild}).empty());
    CHECK(pidsOf(lineage.members()) == std::set{10, 11});
}
