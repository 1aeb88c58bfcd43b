add_executable(benchmark_probe EXCLUDE_FROM_ALL main.cpp probes.h stages.cpp window.cpp)
target_link_libraries(benchmark_probe PRIVATE twintrace_ui)

add_custom_target(benchmarks
    COMMAND python3 -B -u ${CMAKE_CURRENT_SOURCE_DIR}/run.py ${PROJECT_BINARY_DIR}
    DEPENDS twintrace benchmark_probe
    USES_TERMINAL)
