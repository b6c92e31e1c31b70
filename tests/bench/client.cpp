// The benchmark's client. It takes in a whole reply, stops the clock, and only then checks it.
//
//   bench-client http PORT         a session over HTTP, with the token in REA_BRIDGE_TOKEN
//   bench-client stdio COMMAND...  a session over that command's pipes
//   bench-client chat COMMAND...   the same, but it lists the tools as it opens
//   bench-client start PORT COMMAND...   how long until that command listens
//
// A session prints how long it took to open. Each input line "TOOL BYTES COUNT" then makes COUNT
// calls, and prints how long each took. Times are milliseconds, in a JSON array on one line.
// A chat's input lines name a tool, which is called once with no arguments.

#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <spawn.h>
#include <strings.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): not declared on every OS.

namespace {

using Clock = std::chrono::steady_clock;
constexpr size_t none = std::string_view::npos;

void require(bool holds, std::string_view what)
{
    if (!holds)
        throw std::runtime_error(std::string(what.substr(0, 400)));
}

double msSince(Clock::time_point start)
{
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// -1 if nothing listens.
int connectTo(const char *port)
{
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(static_cast<uint16_t>(std::stoi(port)));
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    const int socket = ::socket(AF_INET, SOCK_STREAM, 0);
    const int on = 1;
    ::setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (::connect(socket, reinterpret_cast<sockaddr *>(&address), sizeof address) == 0)
        return socket;
    ::close(socket);
    return -1;
}

pid_t spawn(char **command, int input, int output)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    pid_t pid = 0;
    require(::posix_spawnp(&pid, command[0], &actions, nullptr, command, environ) == 0, command[0]);
    posix_spawn_file_actions_destroy(&actions);
    return pid;
}

/// One session. Every transport reads into the same kind of buffer, which is kept between calls.
class Transport
{
public:
    virtual ~Transport() = default;
    /// Sends a message, and gives all that came back for it.
    virtual std::string_view exchange(const std::string &message, bool isRequest) = 0;
    virtual void end() = 0;

protected:
    void send(const std::string &bytes)
    {
        m_size = 0;
        require(::write(m_output, bytes.data(), bytes.size()) == std::ssize(bytes), "can't write");
    }

    void readMore()
    {
        if (m_size == m_buffer.size())
            m_buffer.resize(m_size * 2);
        const ssize_t size = ::read(m_input, &m_buffer[m_size], m_buffer.size() - m_size);
        require(size > 0, "the other end closed");
        m_size += size;
    }

    /// Reads until there is a line feed at or after `from`, and gives the place after it.
    size_t endOfLine(size_t from)
    {
        size_t found = none;
        while ((found = received().find('\n', from)) == none) {
            from = std::max(from, m_size);
            readMore();
        }
        return found + 1;
    }

    std::string_view received() const { return {m_buffer.data(), m_size}; }

    int m_input = -1;
    int m_output = -1;

private:
    std::vector<char> m_buffer = std::vector<char>(65536);
    size_t m_size = 0;
};

class Stdio : public Transport
{
public:
    explicit Stdio(char **command)
    {
        std::array<int, 2> down{};
        std::array<int, 2> up{};
        require(::pipe(down.data()) == 0 && ::pipe(up.data()) == 0, "no pipes");
        for (const int descriptor : {down[0], down[1], up[0], up[1]})
            ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        m_child = spawn(command, down[0], up[1]);
        ::close(down[0]);
        ::close(up[1]);
        m_output = down[1];
        m_input = up[0];
    }

    std::string_view exchange(const std::string &message, bool isRequest) override
    {
        send(message + '\n');
        if (isRequest)
            endOfLine(0);
        return received();
    }

    void end() override
    {
        ::close(m_output);
        ::waitpid(m_child, nullptr, 0);
    }

private:
    pid_t m_child = 0;
};

class Http : public Transport
{
public:
    explicit Http(const char *port)
        : m_port(port)
    {
        const char *token = std::getenv("REA_BRIDGE_TOKEN");
        m_fields = "Host: 127.0.0.1:" + m_port + "\r\nAuthorization: Bearer " + (token ? token : "")
                   + "\r\nAccept: application/json, text/event-stream"
                     "\r\nContent-Type: application/json\r\n";
    }

    std::string_view exchange(const std::string &message, bool /*isRequest*/) override
    {
        return request("POST", message);
    }

    void end() override { request("DELETE", {}); }

private:
    std::string_view request(const std::string &method, const std::string &body)
    {
        // Node.js closes a connection that has been idle for 5 s.
        if (m_input < 0 || msSince(m_lastUsed) > 3000) {
            ::close(m_input);
            m_input = m_output = connectTo(m_port.c_str());
        }
        send(method + " /mcp HTTP/1.1\r\n" + m_fields
             + "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body);
        size_t at = endOfLine(0);
        require(received().starts_with("HTTP/1.1 20"), received());

        size_t length = 0;
        bool isChunked = false;
        for (size_t begin = at; (at = endOfLine(at)) > begin + 2; begin = at) {
            const std::string_view field = received().substr(begin, at - begin);
            const auto is = [field](std::string_view name) {
                return ::strncasecmp(field.data(), name.data(), name.size()) == 0;
            };
            isChunked |= is("transfer-encoding:");
            if (is("content-length:"))
                length = std::strtoul(field.substr(15).data(), nullptr, 10);
            else if (is("mcp-session-id:") && !std::exchange(m_hasSession, true))
                m_fields.append(field).append("MCP-Protocol-Version: 2025-11-25\r\n");
        }
        for (size_t chunk = 1; isChunked && chunk > 0;) {
            const size_t data = endOfLine(at);
            chunk = std::strtoul(received().substr(at).data(), nullptr, 16);
            at = endOfLine(data + chunk);
        }
        while (received().size() < at + length)
            readMore();
        m_lastUsed = Clock::now();
        return received();
    }

    std::string m_port;
    std::string m_fields;
    bool m_hasSession = false;
    Clock::time_point m_lastUsed;
};

double timeCall(Transport &transport, const std::string &tool, size_t bytes, int number)
{
    const std::string id = R"("id":"call-)" + std::to_string(number) + '"';
    const std::string call = R"({"jsonrpc":"2.0",)" + id
                             + R"(,"method":"tools/call","params":{"name":")" + tool
                             + R"(","arguments":{"bytes":)" + std::to_string(bytes) + "}}}";
    const Clock::time_point start = Clock::now();
    const std::string_view reply = transport.exchange(call, true);
    const double ms = msSince(start);
    const std::string_view tail = reply.substr(std::max<size_t>(reply.size(), 1000) - 1000);
    require(reply.size() >= bytes && tail.find(R"("end":true)") != none
                && (tail.find(id) != none || reply.find(id) != none),
            reply);
    return ms;
}

/// Returns the time from `start` to the answer to `initialize`.
double shakeHands(Transport &transport, Clock::time_point start)
{
    const std::string_view answer = transport.exchange(
        R"({"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-11-25",)"
        R"("capabilities":{},"clientInfo":{"name":"bench","version":"1"}}})",
        true);
    const double opening = msSince(start);
    require(answer.find("serverInfo") != none, answer);
    transport.exchange(R"({"jsonrpc":"2.0","method":"notifications/initialized"})", false);
    return opening;
}

void print(double ms)
{
    std::cout << '[' << ms << ']' << std::endl;
}

void runChat(Transport &transport, Clock::time_point start)
{
    shakeHands(transport, start);
    std::string_view reply =
        transport.exchange(R"({"jsonrpc":"2.0","id":1,"method":"tools/list"})", true);
    const double listed = msSince(start);
    require(reply.find(R"("inputSchema")") != none && reply.ends_with("}\n"), reply);
    print(listed);

    for (std::string tool; std::cin >> tool;) {
        const Clock::time_point sent = Clock::now();
        reply =
            transport.exchange(R"({"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":")"
                                   + tool + R"(","arguments":{}}})",
                               true);
        const double ms = msSince(sent);
        require(reply.find(R"("structuredContent")") != none, reply);
        print(ms);
    }
    transport.end();
}

void runSession(Transport &transport, Clock::time_point start)
{
    print(shakeHands(transport, start));
    int number = 0;
    std::string tool;
    for (size_t bytes = 0, count = 0; std::cin >> tool >> bytes >> count;) {
        std::string times;
        while (count-- > 0)
            times += ',' + std::to_string(timeCall(transport, tool, bytes, ++number));
        std::cout << '[' << times.substr(1) << ']' << std::endl;
    }
    transport.end();
}

void timeStart(const char *port, char **command)
{
    require(connectTo(port) < 0, "the port is taken");
    const int nothing = ::open("/dev/null", O_RDWR);
    const Clock::time_point start = Clock::now();
    const pid_t pid = spawn(command, nothing, nothing);
    while (connectTo(port) < 0) {
        require(::waitpid(pid, nullptr, WNOHANG) == 0, "it exited without listening");
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    print(msSince(start));
    ::kill(pid, SIGKILL);
    ::waitpid(pid, nullptr, 0);
}

} // namespace

int main(int argc, char **argv)
try {
    require(argc >= 3, "see the top of client.cpp for the arguments");
    const std::string_view mode = argv[1];
    const Clock::time_point start = Clock::now();
    if (mode == "start")
        timeStart(argv[2], argv + 3);
    else if (mode == "http")
        runSession(*std::make_unique<Http>(argv[2]), start);
    else if (mode == "chat")
        runChat(*std::make_unique<Stdio>(argv + 2), start);
    else
        runSession(*std::make_unique<Stdio>(argv + 2), start);
    return 0;
} catch (const std::exception &error) {
    std::cerr << "bench-client: " << error.what() << '\n';
    return 1;
}
