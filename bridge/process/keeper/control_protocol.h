#pragma once

/// What passes over the private socket between the host and a keeper. An order is one letter.
/// A report is a letter, a number or a path, and a line feed. End of file means that the host died.
namespace bridge::keeper {

/// The environment variable that asks the keeper for a private temporary folder. Its value is a
/// prefix: files whose names start with it are kept when the folder is cleaned up.
constexpr const char *privateTemporaryVariable = "REA_BRIDGE_KEEPER_TMP";

/// The environment variable that asks the keeper for a sandbox. Its value says how many words at
/// the start of the command are bubblewrap and its options.
constexpr const char *sandboxVariable = "REA_BRIDGE_KEEPER_SANDBOX";
/// The environment variable that names the folder to work in, whose name QProcess may not be able
/// to pass on. It and the sandbox's options are written as escaped_bytes.h says. Windows has no use
/// for it.
constexpr const char *workingFolderVariable = "REA_BRIDGE_KEEPER_FOLDER";
/// Among those options, this word stands for the program's temporary folder.
constexpr const char *temporaryFolderWord = "{temporary}";

constexpr char stopOrder = 's';
constexpr char killOrder = 'k';
constexpr char hangUpOrder = 'h';

constexpr char pidReport = 'P';
constexpr char exitReport = 'X';
constexpr char signalReport = 'S';
/// Windows has no signals. There, a `signalReport` holds the code of the exception that ended the
/// program, or this number if the keeper has killed it.
constexpr int forcedEnd = 9;
constexpr char errnoReport = 'E';
/// The working folder couldn't be entered. The number is an errno.
constexpr char workingFolderReport = 'W';
/// The sandbox couldn't be set up. The number is an errno, or 0 if bubblewrap has said why itself.
constexpr char sandboxReport = 'B';
/// The temporary folder of a program in a sandbox.
constexpr char folderReport = 'T';

} // namespace bridge::keeper
