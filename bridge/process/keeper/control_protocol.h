#pragma once

/// What passes over the private socket between the host and a keeper. An order is one letter.
/// A report is a letter, a number and a line feed. End of file means that the host died.
namespace bridge::keeper {

/// The environment variable that asks the keeper for a private temporary folder. Its value is a
/// prefix: files whose names start with it are kept when the folder is cleaned up.
constexpr const char *privateTemporaryVariable = "REA_BRIDGE_KEEPER_TMP";

constexpr char stopOrder = 's';
constexpr char killOrder = 'k';
constexpr char hangUpOrder = 'h';

constexpr char pidReport = 'P';
constexpr char exitReport = 'X';
constexpr char signalReport = 'S';
constexpr char errnoReport = 'E';

} // namespace bridge::keeper
