#include "core/classify/family.h"

#include <array>

namespace twintrace {
namespace {

struct FamilyNames {
    std::string_view id;
    Text title;
};

const std::array<FamilyNames, familyCount>& familyNames()
{
    static const std::array<FamilyNames, familyCount> names = {{
        {"attention", Text::tr("Attention")},
        {"kv_cache", Text::tr("KV cache")},
        {"gemm", Text::tr("GEMM")},
        {"moe", Text::tr("MoE")},
        {"convolution", Text::tr("Convolution")},
        {"normalization", Text::tr("Normalization")},
        {"activation", Text::tr("Activation")},
        {"softmax", Text::tr("Softmax")},
        {"rope", Text::tr("RoPE")},
        {"quantization", Text::tr("Quantization")},
        {"elementwise", Text::tr("Elementwise")},
        {"reduce", Text::tr("Reduce")},
        {"sorting", Text::tr("Sorting")},
        {"sampling", Text::tr("Sampling")},
        {"indexing", Text::tr("Indexing")},
        {"copy", Text::tr("Copy")},
        {"pooling", Text::tr("Pooling")},
        {"optimizer", Text::tr("Optimizer")},
        {"loss", Text::tr("Loss")},
        {"ssm", Text::tr("SSM")},
        {"communication", Text::tr("Communication")},
        {"fused", Text::tr("Fused")},
        {"other", Text::tr("Other")},
    }};
    return names;
}

} // namespace

std::string_view familyId(Family family)
{
    return familyNames()[static_cast<std::size_t>(family)].id;
}

std::optional<Family> parseFamily(std::string_view id)
{
    for (std::size_t i = 0; i < familyCount; ++i) {
        if (familyNames()[i].id == id)
            return static_cast<Family>(i);
    }
    return {};
}

Text familyTitle(Family family)
{
    return familyNames()[static_cast<std::size_t>(family)].title;
}

} // namespace twintrace
