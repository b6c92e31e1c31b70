// The ways in which Windows asks a process to stop. Each arrives on a thread of its own, which sets
// an event for the event loop.

#include "app/platform/os.h"

#include <QWinEventNotifier>

#include <thread>

#include <windows.h>

namespace app::os {
namespace {

HANDLE userAsks = nullptr;
HANDLE sessionEnds = nullptr;

/// Windows ends the process as soon as the thread that it told of a logoff or a closed console
/// returns. So that thread waits here, while the host stops its sessions and exits by itself.
void holdUntilExit()
{
    ::SetEvent(sessionEnds);
    ::Sleep(INFINITE);
}

BOOL WINAPI onConsoleEvent(DWORD event)
{
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        holdUntilExit();
    return ::SetEvent(userAsks);
}

LRESULT CALLBACK onWindowMessage(HWND window, UINT message, WPARAM first, LPARAM second)
{
    // Without a reason to show, a program that has no visible window gets only five seconds.
    if (message == WM_QUERYENDSESSION)
        ::ShutdownBlockReasonCreate(window, L"REA is saving its work.");
    if (message == WM_ENDSESSION && first)
        holdUntilExit();
    if (message == WM_ENDSESSION) // The logoff was called off.
        ::ShutdownBlockReasonDestroy(window);
    if (message != WM_CLOSE) // This is what taskkill sends unless it is told to use force.
        return ::DefWindowProcW(window, message, first, second);
    ::SetEvent(userAsks);
    return 0;
}

/// Only a top-level window hears of a logoff, so even a host without a window has a hidden one.
void runHiddenWindow()
{
    WNDCLASSW kind{};
    kind.lpfnWndProc = onWindowMessage;
    kind.hInstance = ::GetModuleHandleW(nullptr);
    kind.lpszClassName = L"rea-bridge-stop-requests";
    ::RegisterClassW(&kind);
    ::CreateWindowW(kind.lpszClassName, L"REA Bridge", 0, 0, 0, 0, 0, nullptr, nullptr,
                    kind.hInstance, nullptr);
    for (MSG message{}; ::GetMessageW(&message, nullptr, 0, 0) > 0;)
        ::DispatchMessageW(&message);
}

} // namespace

void onStopRequest(QObject *context, std::function<void(bool isRepeated)> handler)
{
    userAsks = ::CreateEventW(nullptr, FALSE, FALSE, nullptr);
    sessionEnds = ::CreateEventW(nullptr, FALSE, FALSE, nullptr);
    QObject::connect(new QWinEventNotifier(sessionEnds, context), &QWinEventNotifier::activated,
                     context, [handler] { handler(false); });
    QObject::connect(
        new QWinEventNotifier(userAsks, context), &QWinEventNotifier::activated, context,
        [call = std::move(handler), asked = false]() mutable { call(std::exchange(asked, true)); });
    ::SetConsoleCtrlHandler(onConsoleEvent, TRUE);
    // At logoff this process is asked before ordinary ones, so REA is still there to save its work.
    constexpr DWORD early = 0x3FF;
    ::SetProcessShutdownParameters(early, 0);
    std::thread(runHiddenWindow).detach();
}

void exitAtStopRequest()
{
    ::SetConsoleCtrlHandler(onConsoleEvent, FALSE);
}

} // namespace app::os
