// The benchmark's stand-in for REA. Any tool answers with `bytes` of small objects, `id` last.
// A reply of each size is made once, so that a call costs only its writing.
// With `flood`, it goes on to write 10,000 lines a second to stderr.

#include <array>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <map>
#include <string>
#include <thread>

#include <sys/uio.h>
#include <unistd.h>

namespace {

/// The value after a key, as written. Enough for the flat requests that come here.
std::string valueOf(const std::string &line, const std::string &key)
{
    const size_t at = line.find('"' + key + "\":");
    if (at == std::string::npos)
        return {};
    const size_t begin = at + key.size() + 3;
    return line.substr(begin, line.find_first_of(",}", begin) - begin);
}

std::string listing(size_t bytes)
{
    std::string text = R"({"result":{"content":[{"type":"text","text":"Listed"}],)"
                       R"("structuredContent":{"procedures":[)";
    for (size_t address = 4198400; text.size() < bytes; address += 48) {
        const std::string number = std::to_string(address);
        text.append(R"({"address":"0x)").append(number).append(R"(","name":"sub_)").append(number);
        text.append(R"(","size":48,"thunk":false,"comment":"prints \"%s\\n\"","callers":[)");
        text.append(number).append("]},");
    }
    return text + R"({}],"end":true}})";
}

void answer(const std::string &start, const std::string &id)
{
    const std::string end = R"(,"jsonrpc":"2.0","id":)" + id + "}\n";
    const std::array<iovec, 2> parts{{{const_cast<char *>(start.data()), start.size()},
                                      {const_cast<char *>(end.data()), end.size()}}};
    if (::writev(STDOUT_FILENO, parts.data(), parts.size()) < std::ssize(start) + std::ssize(end))
        ::_exit(1);
}

void flood()
{
    std::string lines;
    for (int line = 0; line < 10; ++line)
        lines += "analysing sub_" + std::to_string(line) + ": 14 blocks, api_key=none, 3 callers\n";
    for (auto due = std::chrono::steady_clock::now();
         ::write(STDERR_FILENO, lines.data(), lines.size()) > 0;)
        std::this_thread::sleep_until(due += std::chrono::milliseconds(1));
}

} // namespace

int main()
{
    std::ios::sync_with_stdio(false);
    std::map<size_t, std::string> listings;
    for (std::string line; std::getline(std::cin, line);) {
        const std::string id = valueOf(line, "id");
        const std::string method = valueOf(line, "method");
        if (id.empty())
            continue;
        if (method == R"("initialize")") {
            answer(
                R"({"result":{"protocolVersion":)" + valueOf(line, "protocolVersion")
                    + R"(,"capabilities":{"tools":{}},"serverInfo":{"name":"bench","version":"1"}})",
                id);
        } else if (method == R"("tools/call")") {
            const size_t bytes = std::stoul(valueOf(line, "bytes"));
            if (!listings.contains(bytes))
                listings[bytes] = listing(bytes);
            answer(listings[bytes], id);
            if (valueOf(line, "name") == R"("flood")")
                std::thread(flood).detach();
        } else if (method == R"("tools/list")") {
            answer(R"({"result":{"tools":[{"name":"list","inputSchema":{"type":"object"},)"
                   R"("annotations":{"openWorldHint":false}}]})",
                   id);
        } else {
            answer(R"({"error":{"code":-32601,"message":"No such method"})", id);
        }
    }
}
