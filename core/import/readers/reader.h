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
    std::string_view head; ///< its first bytes, until more is read
    TraceBuilder& builder;
    unsigned threads = 1;
};

/// One format.
struct Reader {
    /// Judges by the first bytes, which come unpacked and without a byte order mark.
    bool (*recognises)(std::string_view head);
    /// Feeds the builder. Throws Error or Cancelled.
    void (*read)(const Reading& reading);
};

extern const Reader kinetoReader;
extern const Reader rocprofJsonReader;
/// Reads the kernel trace or any one of its companions; all the files of one run feed one builder.
extern const Reader rocprofCsvReader;
extern const Reader nsysTraceCsvReader;
extern const Reader nsysSummaryCsvReader;
/// Tells the databases apart by their tables.
extern const Reader sqliteReader;

/// Why a file that no reader recognises cannot be read, and what to do instead where its format is known.
Text explainUnreadable(std::string_view head, const QString& path);

} // namespace twintrace
