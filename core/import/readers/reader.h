#pragma once

#include "core/import/builder/builder.h"
#include "core/import/bytes/input.h"

namespace twintrace {

/// A file that no profiler wrote, or that this program does not read. A folder or archive passes over it.
class NotATrace : public Error
{
public:
    using Error::Error;
};

/// What a reader works with.
struct Reading {
    Input& input;
    TraceBuilder& builder;
    unsigned threads = 1;
};

/// One format.
struct Reader {
    /// Judges by the first bytes, which come unpacked and without a byte order mark.
    bool (*recognises)(std::string_view head);
    /// Throws Error or Cancelled.
    Trace (*read)(const Reading& reading);
};

extern const Reader kinetoReader;

} // namespace twintrace
