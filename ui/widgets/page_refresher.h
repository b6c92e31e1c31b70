#pragma once

#include <QEvent>
#include <QWidget>

#include <functional>

namespace ui {

/// Refreshes a page each time it is shown, and on request while it is visible. A hidden page
/// therefore does no work, and is up to date by the time the user sees it. A `PageRefresher` must
/// be a member of its page.
class PageRefresher : public QObject
{
public:
    PageRefresher(QWidget *page, std::function<void()> refresh)
        : m_page(page)
        , m_refresh(std::move(refresh))
    {
        page->installEventFilter(this);
    }

    void request() const
    {
        if (m_page->isVisible())
            m_refresh();
    }

    /// Makes a request whenever `sender` emits `signal`.
    template <typename Sender, typename Signal>
    void follow(const Sender *sender, Signal signal)
    {
        connect(sender, signal, this, &PageRefresher::request);
    }

protected:
    bool eventFilter(QObject * /*page*/, QEvent *event) override
    {
        if (event->type() == QEvent::Show)
            request();
        return false;
    }

private:
    QWidget *m_page;
    std::function<void()> m_refresh;
};

} // namespace ui
