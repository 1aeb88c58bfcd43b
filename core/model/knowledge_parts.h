#pragma once

#include "core/classify/kernel_registry.h"
#include "core/model/device_table.h"
#include "core/model/manifest.h"
#include "core/model/ranking_models.h"

namespace twintrace {

struct KnowledgeParts {
    explicit KnowledgeParts(const std::vector<Entry>& files)
        : categories(files), ops(files, categories), kernels(files, categories), manifest(files, categories),
          devices(files), rankers(readRankers(files))
    {
    }

    CategoryTable categories;
    OpRegistry ops;
    KernelRegistry kernels;
    Manifest manifest;
    DeviceTable devices;
    std::vector<Ranker> rankers;
};

} // namespace twintrace
