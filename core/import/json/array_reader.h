#pragma once

#include "core/import/bytes/input.h"

namespace twintrace {

/// The bytes that must be readable after the JSON given to a decoder.
constexpr std::size_t jsonPadding = 64;

/// Turns batches of an array's elements into records. One thread at a time uses each.
class BatchDecoder
{
public:
    virtual ~BatchDecoder() = default;

    /// Decodes a JSON array in place of the last one; false if it is not valid. Runs beside other decoders.
    virtual bool decode(std::string_view array) = 0;
    /// Keeps what was last decoded, whose text is still there. Runs alone, and in the order of the file.
    virtual void commit() = 0;
};

using DecoderFactory = std::function<std::unique_ptr<BatchDecoder>()>;

struct ArrayEnd {
    bool closed = false; ///< the closing bracket was reached
    std::string trailer; ///< what follows the closing bracket, up to the limit for a header
    std::int64_t repaired = 0;
    std::int64_t skipped = 0;
};

/// Reads the rest of `input`, which stands just inside an array of objects, on up to `threads` threads.
/// What is committed does not depend on their number. Throws Error past a limit, or Cancelled.
ArrayEnd readArray(Input& input, unsigned threads, const DecoderFactory& makeDecoder);

} // namespace twintrace
