#pragma once

#include "core/compare/side.h"

#include <span>

namespace twintrace {

/// Stands for a name or a shape, and is equal across traces.
using Token = std::uint64_t;

inline Token tokenOf(std::string_view text)
{
    return std::hash<std::string_view>()(text);
}

inline Token mixTokens(Token first, Token second)
{
    const Token mixed = (first ^ (first >> 31U)) * 0x9e3779b97f4a7c15U + second;
    return (mixed ^ (mixed >> 29U)) * 0xbf58476d1ce4e5b9U;
}

/// The positions of a long common subsequence, in order. Time is linear in the input, because it looks at a
/// window at a time; within one window the result is the longest.
std::vector<PerSide<std::size_t>> commonSubsequence(std::span<const Token> a, std::span<const Token> b);

} // namespace twintrace
