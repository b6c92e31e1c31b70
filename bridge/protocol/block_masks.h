#pragma once

#include <QtGlobal>

#include <span>

namespace bridge {

constexpr qsizetype blockSize = 64;

/// Says where the bytes that give JSON its structure are in a block of text. Each mask has one bit
/// for each byte, with the first byte lowest.
struct BlockMasks
{
    quint64 quotes = 0;
    quint64 backslashes = 0;
    quint64 brackets = 0;
    bool hasControl = false;

    bool operator==(const BlockMasks &) const = default;
};

/// Reads one block, with instructions that every processor has.
BlockMasks masksOf(const char *block);

/// Reads as many blocks as `masks` has room for, with AVX2 if the processor has it.
void findMasks(const char *text, std::span<BlockMasks> masks);

} // namespace bridge
