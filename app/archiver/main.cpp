// rea-bridge-archiver unpack|unpack-with-links|unpack-package|pack ARCHIVE
//
// Unpacks an archive into the current folder, or packs that folder, and prints how many bytes it
// has read, a line for each MiB. It is a program of its own so that the host neither loads
// libarchive nor parses an archive from someone else itself.

#include "app/archiver/archiver.h"

#include <clocale>
#include <csignal>
#include <iostream>
#include <map>
#include <string>

int main(int argc, char **argv)
{
    using archiver::Kind;
    const std::map<std::string, Kind> unpacking{{"unpack", Kind::Tool},
                                                {"unpack-with-links", Kind::ToolWithLinks},
                                                {"unpack-package", Kind::Package}};
    const std::string action = argc == 3 ? argv[1] : "";
    if (action != "pack" && !unpacking.contains(action)) {
        std::cerr << "This helper is started by REA Bridge, not by hand.\n";
        return 2;
    }
    // libarchive converts file names to the locale's encoding, so choose UTF-8.
    if (!std::setlocale(LC_CTYPE, "C.UTF-8"))
        std::setlocale(LC_CTYPE, "UTF-8");
#ifdef SIGXFSZ
    // With this signal ignored, reaching a file size limit is a write error, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const auto print = [reported = std::int64_t{0}](std::int64_t bytes) mutable {
        if (bytes >> 20 != reported >> 20)
            std::cout << (reported = bytes) << '\n' << std::flush;
    };
    try {
        if (action == "pack")
            archiver::pack(argv[2], print);
        else
            archiver::unpack(argv[2], unpacking.at(action), print);
    } catch (const std::runtime_error &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
