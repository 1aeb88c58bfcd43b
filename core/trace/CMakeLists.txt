twintrace_library(trace)
target_link_libraries(twintrace_trace PUBLIC Qt6::Core Threads::Threads)
