#pragma once

#include <QFuture>

#include <functional>
#include <utility>

namespace ui {

/// Has a page read what it shows, with only one reading at a time, because a reading may be slow.
/// Requests that come meanwhile make one more. A `SerialReader` must be a member of its page, and
/// the page must be the context of its readings.
class SerialReader
{
public:
    explicit SerialReader(std::function<QFuture<void>()> read)
        : m_read(std::move(read))
    {
    }

    void request()
    {
        m_isDue = m_isReading;
        if (std::exchange(m_isReading, true))
            return;
        m_read().then([this] {
            m_isReading = false;
            if (m_isDue)
                request();
        });
    }

private:
    std::function<QFuture<void>()> m_read;
    bool m_isReading = false;
    bool m_isDue = false;
};

} // namespace ui
