// cmd\rea-bridge.exe
//
// Runs bin\rea-bridge.exe with its own command line. Its folder goes on PATH in place of bin, whose
// DLLs other programs would otherwise load by mistake. So it needs no DLL but Windows' own.

#include <cstdio>
#include <string>

#include <windows.h>

namespace {

std::wstring realProgram()
{
    constexpr DWORD longestPath = 32768;
    std::wstring path(longestPath, L'\0');
    path.resize(::GetModuleFileNameW(nullptr, path.data(), longestPath));
    for (int level = 0; level < 2; ++level)
        path.resize(path.rfind(L'\\'));
    return path + L"\\bin\\rea-bridge.exe";
}

/// The real program shares the console, and decides what Ctrl+C means.
BOOL WINAPI leaveToRealProgram(DWORD /*event*/)
{
    return TRUE;
}

} // namespace

int main()
{
    ::SetConsoleCtrlHandler(leaveToRealProgram, TRUE);
    STARTUPINFOW startup{};
    ::GetStartupInfoW(&startup);
    PROCESS_INFORMATION child{};
    const std::wstring program = realProgram();
    if (!::CreateProcessW(program.c_str(), ::GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr,
                          nullptr, &startup, &child)) {
        std::fprintf(stderr, "Can't start %ls (error %lu). Install REA Bridge again.\n",
                     program.c_str(), ::GetLastError());
        return 1;
    }
    DWORD code = 1;
    ::WaitForSingleObject(child.hProcess, INFINITE);
    ::GetExitCodeProcess(child.hProcess, &code);
    return static_cast<int>(code);
}
