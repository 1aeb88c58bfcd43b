#pragma once

#include "core/classify/category_table.h"
#include "core/classify/word_index.h"

#include <set>

namespace twintrace {

inline constexpr std::string_view unknownFusionCategory = "Fused (Unknown)";

/// What a compiler generated a kernel as, which limits what it can compute.
enum class GeneratedKind : std::uint8_t { Pointwise, Reduction, Template };

/// From the field's "pointwise", "reduction" or "template".
std::optional<GeneratedKind> readGeneratedKind(const Entry& entry, std::string_view field);

/// Classifies a generated kernel by the operations that its name lists.
class FusionHeuristic
{
public:
    FusionHeuristic(const std::vector<Entry>& files, CategoryTable& categories);

    /// Sets the parts, and the family and category if the name lists enough to tell.
    void refine(Classification& result, std::string_view function, GeneratedKind kind) const;

private:
    struct Operation {
        std::string name;
        Category category;
        WordCondition words;
        int weight = 0;
        GeneratedKind needs = GeneratedKind::Pointwise; ///< in a simpler kernel it is only a neighbour
        std::vector<std::string> absorbs;
    };

    std::vector<const Operation*> listedIn(std::string_view function, GeneratedKind kind) const;
    const Category* combination(const std::vector<const Operation*>& operations) const;

    WordIndex m_words;
    std::vector<Operation> m_operations;
    std::map<std::set<std::string>, Category> m_combinations;
};

} // namespace twintrace
