#pragma once

#include <nlohmann/json.hpp>

#include <optional>

// Lenient access to the small parts of a trace: a missing or mistyped value is nothing, never an error.
namespace twintrace {

/// The value at the start of `text`, mended if need be; null if there is none.
nlohmann::json parseLeniently(std::string_view text);

/// Null unless `object` is an object with that member.
const nlohmann::json& memberOf(const nlohmann::json& object, const char* key);

/// Takes a number in a string too.
std::optional<std::int64_t> integerOf(const nlohmann::json& value);

/// A string's content or any other value's JSON, printable; empty for null.
std::string textOf(const nlohmann::json& value);

} // namespace twintrace
