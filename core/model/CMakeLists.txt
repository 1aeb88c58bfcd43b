pkg_check_modules(MUPARSER REQUIRED IMPORTED_TARGET GLOBAL muparser)

twintrace_library(model)
target_link_libraries(twintrace_model PUBLIC twintrace_classify PRIVATE PkgConfig::MUPARSER)
