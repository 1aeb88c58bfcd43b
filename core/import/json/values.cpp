#include "core/import/json/values.h"

#include "core/import/builder/builder.h"
#include "core/import/json/repair.h"
#include "core/import/numbers.h"

namespace twintrace {

nlohmann::json parseLeniently(std::string_view text)
{
    std::string mended;
    repairValue(text, false, mended);
    nlohmann::json value = nlohmann::json::parse(mended, nullptr, false);
    return value.is_discarded() ? nlohmann::json() : std::move(value);
}

const nlohmann::json& memberOf(const nlohmann::json& object, const char* key)
{
    static const nlohmann::json null;
    const auto found = object.find(key);
    return found == object.end() ? null : *found;
}

std::optional<std::int64_t> integerOf(const nlohmann::json& value)
{
    if (value.is_number_integer())
        return value.get<std::int64_t>();
    return value.is_primitive() ? parseScaled(textOf(value)) : std::nullopt;
}

std::string textOf(const nlohmann::json& value)
{
    if (value.is_null())
        return {};
    return printable(value.is_string() ? value.get_ref<const std::string&>() : value.dump());
}

} // namespace twintrace
