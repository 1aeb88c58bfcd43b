twintrace_library(trace)
target_link_libraries(twintrace_trace PUBLIC Qt6::Core Threads::Threads)
find_library(IBERTY_LIBRARY iberty REQUIRED)
target_link_libraries(twintrace_trace PRIVATE ${IBERTY_LIBRARY})
