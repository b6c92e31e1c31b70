#pragma once

#include "app/host/case_operations.h"
#include "bridge/model/placement.h"

#include <QObject>

#include <deque>

namespace app {

class Host;

/// Makes a case of a folder below `cases_folder` when a chat first needs that. It makes one at a
/// time, so that two chats never make the same case, nor two cases of one name.
class CaseMaker : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::CaseMaker)

public:
    struct Made
    {
        QString name;
        QString folder;
        QString setAsideAs; ///< The name that a removed namesake's work has now, if there was any.
    };

    explicit CaseMaker(Host &host);

    /// Returns what the bridge calls, on its own thread, to have a path's case found or made. It
    /// knows the cases that the host has now.
    bridge::CaseProvider provider();

signals:
    void made(const app::CaseMaker::Made &made);

private:
    struct Request
    {
        QString path;
        std::function<void(const bridge::Result<QString> &)> done;
    };

    Task<QString> provideCaseOf(const QString &path);
    void serveFirst();
    Task<QString> make(const QString &folder);

    Host &m_host;
    std::deque<Request> m_requests;
};

} // namespace app
