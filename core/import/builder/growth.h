#pragma once

#include <memory>
#include <vector>

#include <sys/mman.h>

namespace twintrace {

/// Like reserve(), but asks for huge pages: they spare a long column most of its page faults and TLB misses.
template <typename Record>
void reserveColumn(std::vector<Record>& column, std::size_t capacity)
{
    constexpr std::size_t hugePage = 2 << 20;
    std::vector<Record> grown;
    grown.reserve(capacity);
    void* start = grown.data();
    if (std::size_t bytes = capacity * sizeof(Record); std::align(hugePage, hugePage, start, bytes))
        madvise(start, bytes - bytes % hugePage, MADV_HUGEPAGE);
    grown.assign(column.begin(), column.end());
    column.swap(grown);
}

} // namespace twintrace
