#pragma once

#include "core/trace/units.h"

#include <optional>
#include <string_view>

namespace twintrace {

/// Stands for a time that is missing or cannot be read; the builder counts such events and leaves them out.
constexpr Nanos unknownTime = INT64_MIN;

/// A decimal number times 10 to the power `scale`, rounded to the nearest integer without passing through a double.
/// Nothing if the text is not a number or the result is beyond ±2⁶².
std::optional<std::int64_t> parseScaled(std::string_view text, int scale = 0);

} // namespace twintrace
