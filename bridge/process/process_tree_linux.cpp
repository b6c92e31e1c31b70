#include "bridge/process/process_tree.h"

#include <QDir>
#include <QMultiMap>

#include <functional>
#include <optional>

#include <unistd.h>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

using ChildLister = std::function<QList<qint64>(qint64)>;

struct ProcStat
{
    ProcessSample sample;
    qint64 parent = 0;
};

QByteArray readProc(const QString &path)
{
    QFile file(u"/proc/"_s + path);
    return file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.readAll() : QByteArray();
}

std::optional<ProcStat> statOf(qint64 pid)
{
    // The process's name may hold any character, even brackets, so it ends at the last ")". Fields
    // are numbered as in proc(5).
    const QByteArray text = readProc(u"%1/stat"_s.arg(pid));
    const qsizetype open = text.indexOf('(');
    const qsizetype close = text.lastIndexOf(')');
    if (open < 0 || close < open)
        return std::nullopt;
    const QByteArrayList fields = text.mid(close + 2).split(' ');
    const auto field = [&](int number) { return fields.value(number - 3).toLongLong(); };
    const auto ticks = [&](int user, int system) {
        return std::chrono::milliseconds((field(user) + field(system)) * 1000
                                         / ::sysconf(_SC_CLK_TCK));
    };
    return ProcStat{{.pid = pid,
                     .name = QString::fromUtf8(text.sliced(open + 1, close - open - 1)),
                     .residentBytes = field(24) * ::sysconf(_SC_PAGESIZE),
                     .cpuTime = ticks(14, 15),
                     .reapedCpuTime = ticks(16, 17)},
                    field(4)};
}

QStringList numberedIn(const QString &folder)
{
    QStringList names = QDir(folder).entryList(QDir::NoFilter, QDir::NoSort);
    names.removeIf([](const QString &name) { return !name.front().isDigit(); });
    return names;
}

QList<qint64> listedChildren(qint64 pid)
{
    QList<qint64> children;
    for (const QString &thread : numberedIn(u"/proc/%1/task"_s.arg(pid))) {
        for (const QByteArray &child :
             readProc(u"%1/task/%2/children"_s.arg(pid).arg(thread)).split(' ')) {
            if (const qint64 id = child.toLongLong(); id > 0)
                children.append(id);
        }
    }
    return children;
}

/// This is the fallback for a kernel that was built without the `children` files.
ChildLister scanForChildren()
{
    QMultiMap<qint64, qint64> byParent;
    for (const QString &pid : numberedIn(u"/proc"_s)) {
        if (const std::optional<ProcStat> stat = statOf(pid.toLongLong()))
            byParent.insert(stat->parent, stat->sample.pid);
    }
    return [byParent](qint64 pid) { return byParent.values(pid); };
}

void walk(qint64 pid, int depth, const ChildLister &childrenOf, QList<ProcessSample> &tree)
{
    constexpr qsizetype most = 1000;
    const std::optional<ProcStat> stat = tree.size() < most ? statOf(pid) : std::nullopt;
    if (!stat)
        return;
    tree.append(stat->sample);
    tree.last().depth = depth;
    QList<qint64> children = childrenOf(pid);
    std::sort(children.begin(), children.end());
    for (const qint64 child : std::as_const(children))
        walk(child, depth + 1, childrenOf, tree);
}

} // namespace

QList<ProcessSample> sampleProcessTree(qint64 root)
{
    static const bool listsChildren = QFile::exists(u"/proc/thread-self/children"_s);
    QList<ProcessSample> tree;
    if (root > 0)
        walk(root, 0, listsChildren ? listedChildren : scanForChildren(), tree);
    return tree;
}

QStringList argumentsOfProcess(qint64 pid)
{
    return QString::fromUtf8(QByteArrayView(readProc(u"%1/cmdline"_s.arg(pid))))
        .split(QChar::Null, Qt::SkipEmptyParts);
}

} // namespace bridge
