#pragma once

#include "tests/compare/comparing.h"
#include "tests/support/trace_writer.h"

namespace twintrace::test {

/// One op of a forward pass.
struct Piece {
    std::string op;
    std::string dims;
    std::vector<KernelSpec> kernels;
};

using Pass = std::vector<Piece>;

/// The places of a layer's pieces.
enum Part : std::uint8_t { FirstNorm, Qkv, Rope, Attention, Output, SecondNorm, Up, Activation, Down, PartCount };

constexpr std::size_t placeOf(int layer, int part)
{
    return 1 + layer * PartCount + part;
}

/// A decoder whose kernels have no name in common between the vendors, and take the same time on both.
inline Pass decoder(Vendor vendor, int layers)
{
    const auto piece = [&](const char* op, const char* dims, const char* nvidia, const char* amd, Nanos time) {
        return Piece{op, dims, {{vendor == Vendor::Amd ? amd : nvidia, time * us}}};
    };
    const auto product = [&](const char* dims, Nanos time) {
        return piece("aten::mm", dims, "nvjet_tst_64x16", "Cijk_Alik_Bljk_MT64x64", time);
    };
    const Piece norm = piece("toy::norm", "[[16,64]]", "rms_norm_kernel", "aiter::rmsnorm2d_fwd", 4);
    Pass pass{piece("toy::embed", "[[16]]", "embedding_kernel", "embedding_lookup", 3)};
    for (int layer = 0; layer < layers; ++layer) {
        pass.insert(pass.end(), {norm, product("[[16,64],[64,192]]", 12),
                                 piece("toy::rope", "[[16,128]]", "rotary_embedding_kernel", "rope_fwd", 3),
                                 piece("toy::attend", "[[16,192]]", "flash_fwd_kernel", "paged_attention_kernel", 20),
                                 product("[[16,64],[64,64]]", 8), norm, product("[[16,64],[64,512]]", 30),
                                 piece("toy::gate", "[[16,512]]", "act_and_mul_kernel", "silu_and_mul", 5),
                                 product("[[16,256],[256,64]]", 16)});
    }
    pass.insert(pass.end(), {norm, product("[[16,64],[64,9000]]", 50)});
    return pass;
}

struct Recorded {
    Vendor vendor = Vendor::Nvidia;
    bool asGraph = false;
    int steps = 1;
    Nanos jitter = 0; ///< each step's kernels take this much longer than the step before's
};

inline TracePtr record(Pass pass, const Recorded& how)
{
    TraceWriter writer(how.vendor);
    for (int step = 0; step < how.steps; ++step) {
        writer.beginAnnotation("ProfilerStep#" + std::to_string(step));
        std::vector<KernelSpec> graph;
        for (Piece& piece : pass) {
            if (how.asGraph)
                graph.insert(graph.end(), piece.kernels.begin(), piece.kernels.end());
            else
                writer.op(piece.op, piece.dims, piece.kernels);
            for (KernelSpec& kernel : piece.kernels)
                kernel.duration += how.jitter;
        }
        if (how.asGraph)
            writer.launchGraph(graph);
        writer.synchronize().wait(7 * us).end();
    }
    return writer.load();
}

} // namespace twintrace::test
