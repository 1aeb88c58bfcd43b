#include "core/classify/fusion.h"

#include <algorithm>

namespace twintrace {
namespace {

constexpr int majorWeight = 2;

} // namespace

std::optional<GeneratedKind> readGeneratedKind(const Entry& entry, std::string_view field)
{
    const auto kind = entry.choice(field, {"pointwise", "reduction", "template"});
    return kind ? std::optional(static_cast<GeneratedKind>(*kind)) : std::nullopt;
}

FusionHeuristic::FusionHeuristic(const std::vector<Entry>& files, CategoryTable& categories)
{
    std::set<std::string> names;
    for (const Entry& file : files) {
        std::vector<Operation> operations;
        for (const Entry& entry : file.list("fusion_operations")) {
            entry.allowOnly({"name", "category", "family", "words", "without", "weight", "needs", "absorbs"});
            if (entry.texts("words").empty())
                entry.origin().fail(Text::tr("The field “%1” is missing or empty.").arg(std::string_view("words")));
            operations.push_back(
                {entry.requiredText("name"), categories.resolve(entry.requiredText("category"), entry),
                 readWordCondition(entry, "words", "without", m_words), entry.count("weight").value_or(majorWeight),
                 readGeneratedKind(entry, "needs").value_or(GeneratedKind::Pointwise), entry.texts("absorbs")});
            names.insert(operations.back().name);
        }
        m_operations.insert(m_operations.begin(), operations.begin(), operations.end());
        for (const Entry& entry : file.list("fusion_combinations")) {
            entry.allowOnly({"parts", "category", "family"});
            const std::vector<std::string> parts = entry.texts("parts");
            for (const std::string& part : parts) {
                if (!names.contains(part))
                    entry.origin().fail(Text::tr("The part “%1” is not among the fusion operations.").arg(part));
            }
            m_combinations[{parts.begin(), parts.end()}] = categories.resolve(entry.requiredText("category"), entry);
        }
    }
}

std::vector<const FusionHeuristic::Operation*> FusionHeuristic::listedIn(std::string_view function,
                                                                         GeneratedKind kind) const
{
    const WordIndex::Found found = m_words.find(function);
    std::vector<const Operation*> listed;
    std::set<std::string_view> seen;
    std::set<std::string_view> absorbed;
    for (const Operation& operation : m_operations) {
        if (!operation.words.holds(found) || !seen.insert(operation.name).second)
            continue;
        listed.push_back(&operation);
        if (operation.needs <= kind)
            absorbed.insert(operation.absorbs.begin(), operation.absorbs.end());
    }
    std::erase_if(listed, [&](const Operation* operation) { return absorbed.contains(operation->name); });
    return listed;
}

const Category* FusionHeuristic::combination(const std::vector<const Operation*>& operations) const
{
    std::set<std::string> names;
    for (const Operation* operation : operations)
        names.insert(operation->name);
    const auto found = m_combinations.find(names);
    return found == m_combinations.end() ? nullptr : &found->second;
}

void FusionHeuristic::refine(Classification& result, std::string_view function, GeneratedKind kind) const
{
    std::vector<const Operation*> listed = listedIn(function, kind);
    const auto isReal = [&](const Operation* operation) { return operation->needs <= kind; };
    int topWeight = 0;
    for (const Operation* operation : listed)
        topWeight = std::max(topWeight, isReal(operation) ? operation->weight : 0);
    // Beside a major operation the minor ones are not worth naming.
    std::erase_if(listed, [&](const Operation* one) { return one->weight < std::min(topWeight, majorWeight); });
    for (const Operation* operation : listed)
        result.parts.push_back(operation->name);

    std::vector<const Operation*> real;
    std::ranges::copy_if(listed, std::back_inserter(real), isReal);
    if (real.empty())
        return;
    const Category& dominant = (*std::ranges::find(real, topWeight, &Operation::weight))->category;
    const bool contested = std::ranges::any_of(real, [&](const Operation* operation) {
        return operation->weight == topWeight && operation->category.family != dominant.family;
    });
    const Category* known = combination(listed);
    known = known ? known : combination(real);
    if (known) {
        result.category = known->name;
        result.family = contested ? known->family : dominant.family;
    } else if (real.size() > 1 && topWeight >= majorWeight) {
        result.category = unknownFusionCategory;
        result.family = contested ? Family::Fused : dominant.family;
    } else if (!contested) {
        result.category = dominant.name;
        result.family = dominant.family;
    }
}

} // namespace twintrace
