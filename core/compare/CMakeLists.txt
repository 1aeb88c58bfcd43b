twintrace_library(compare)
target_link_libraries(twintrace_compare PUBLIC twintrace_import twintrace_model)

# Clang rejects an unused member of a template in dtl unless it parses templates late.
target_compile_options(twintrace_compare PRIVATE
    "$<$<CXX_COMPILER_ID:Clang>:-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20>")
