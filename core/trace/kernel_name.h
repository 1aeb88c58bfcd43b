#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace twintrace {

/// One spelling for a kernel whichever tool recorded it: without ".kd", demangled, and with NVIDIA's "(int)4" and
/// "<unnamed>" written as Kineto writes them. A name that cannot be demangled is returned as it is.
std::string canonicalName(std::string_view recorded);

/// A kernel's name without its return type and parameters.
struct NameParts {
    std::string scope;     ///< such as "at::native::"; anonymous namespaces are left out
    std::string function;  ///< such as "reduce_kernel"
    std::string arguments; ///< the template arguments, without the outer brackets
};

/// Also takes a name that was cut short, and one that is still mangled, whose identifiers it extracts.
NameParts splitName(std::string_view canonical);

/// The first of a wrapper's template arguments that is neither a type nor more wrapping, with the wrapper's
/// arguments as its own. Its `function` is empty if there is none.
NameParts wrappedFunctor(const NameParts& wrapper);

/// The few words that say what a kernel is: no return type, namespaces or parameters, the functor in place of a
/// wrapper such as `elementwise_kernel`, and a GEMM's tile without its other tuning fields.
std::string shortName(std::string_view canonical);

/// A short name for each of `canonical`, lengthened by what tells them apart where two would be the same.
/// Near-linear in the number of names.
std::vector<std::string> distinctShortNames(const std::vector<std::string_view>& canonical);

} // namespace twintrace
