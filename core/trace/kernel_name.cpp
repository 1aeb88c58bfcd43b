#include "core/trace/kernel_name.h"

#include <QRegularExpression>
#include <QString>

#define HAVE_DECL_BASENAME 1 // else libiberty redeclares it, clashing with glibc
#include <libiberty/demangle.h>

#include <algorithm>
#include <charconv>

namespace twintrace {
namespace {

// The demangler keeps its tables on the stack, in proportion to the input, and back-references can make its output
// grow exponentially.
constexpr std::size_t longestMangledName = 8192;
constexpr std::size_t longestDemangledName = 1 << 18;
constexpr std::string_view anonymousScope = "(anonymous namespace)";

struct DemangledTooLong {
};

std::string demangled(const std::string& name)
{
    if (!name.starts_with("_Z") || name.size() > longestMangledName)
        return name;
    const auto append = [](const char* text, std::size_t size, void* target) {
        if (static_cast<std::string*>(target)->append(text, size).size() > longestDemangledName)
            throw DemangledTooLong();
    };
    try {
        std::string result;
        constexpr int options = DMGL_PARAMS | DMGL_ANSI | DMGL_NO_RECURSE_LIMIT;
        return cplus_demangle_v3_callback(name.c_str(), options, append, &result) ? result : name;
    } catch (const DemangledTooLong&) {
        return name;
    }
}

/// A quick test that spares most names the rewriting.
bool hasNvidiaSpelling(std::string_view name)
{
    for (std::size_t at = name.find(')'); at < name.size() - 1; at = name.find(')', at + 1)) {
        const std::string_view cast = name.substr(0, at);
        const bool number = name[at + 1] == '-' || (name[at + 1] >= '0' && name[at + 1] <= '9');
        if (number && (cast.ends_with("int") || cast.ends_with("long") || cast.ends_with("bool")))
            return true;
    }
    return std::ranges::any_of(std::initializer_list<std::string_view>{"<unnamed>", "(instance ", " *", ">>"},
                               [&](std::string_view mark) { return name.find(mark) != std::string_view::npos; });
}

std::string inKinetoSpelling(const std::string& name)
{
    const auto rule = [](const char* pattern, const char* replacement) {
        return std::pair(QRegularExpression(QString::fromLatin1(pattern)), QString::fromLatin1(replacement));
    };
    static const std::vector rules = {
        rule("<unnamed>", "(anonymous namespace)"),
        rule(R"(\(int\)(-?\d+))", "\\1"),
        rule(R"(\(unsigned int\)(\d+))", "\\1u"),
        rule(R"(\(long\)(-?\d+))", "\\1l"),
        rule(R"(\(unsigned long\)(\d+))", "\\1ul"),
        rule(R"(\(bool\)0)", "false"),
        rule(R"(\(bool\)1)", "true"),
        rule(R"(\[lambda(\([^\[\]]*\)) \(instance (\d+)\)\])", "{lambda\\1#\\2}"),
        rule(R"(operator \(\))", "operator()"),
        rule(R"((?<=[<(]|, )const ((?:unsigned |signed )?[\w:]++)(?!<))", "\\1 const"),
        rule(R"((?<=[<]|, )void (?=[\w(]))", ""),
        rule(R"((?<=[\w>*]) (?=[*&]))", ""),
        rule(">(?=>)", "> "),
    };
    QString text = QString::fromStdString(name);
    for (const auto& [pattern, replacement] : rules)
        text.replace(pattern, replacement);
    return text.toStdString();
}

NameParts splitMangled(std::string_view name)
{
    NameParts parts;
    bool inFunction = true;
    for (std::size_t at = 2; at < name.size();) {
        std::size_t length = 0;
        const char* digitsEnd = std::from_chars(name.data() + at, name.data() + name.size(), length).ptr;
        if (length == 0) {
            inFunction = inFunction && (parts.function.empty() || name[at] == 'L');
            // Skip the digits of a literal such as Li128E and of a back-reference such as S12_.
            const bool numbered = !inFunction && (name[at] == 'L' || name[at] == 'S' || name[at] == 'T');
            const std::size_t end = name.find_first_not_of("0123456789", at + (name[at] == 'L' ? 2 : 1));
            at = numbered && end != std::string_view::npos && (name[end] == 'E' || name[end] == '_') ? end : at + 1;
            continue;
        }
        const std::string_view identifier = name.substr(digitsEnd - name.data(), length);
        at = digitsEnd - name.data() + identifier.size();
        if (identifier.starts_with("_GLOBAL__N"))
            continue;
        if (!inFunction) {
            parts.arguments.append(parts.arguments.empty() ? "" : ", ").append(identifier);
            continue;
        }
        if (!parts.function.empty())
            parts.scope += parts.function + "::";
        parts.function = identifier;
        inFunction = name[2] == 'N';
    }
    if (parts.function.empty())
        parts.function = name;
    return parts;
}

/// Just past the bracket that closes the one at `open`, or the end of a name that was cut short.
std::size_t pastTemplateArguments(std::string_view name, std::size_t open)
{
    int depth = 0;
    int parentheses = 0; // within them, an angle bracket may be a comparison
    for (std::size_t at = open; at < name.size(); ++at) {
        parentheses += (name[at] == '(') - (name[at] == ')');
        if (parentheses == 0)
            depth += (name[at] == '<') - (name[at] == '>');
        if (depth == 0)
            return at + 1;
    }
    return name.size();
}

} // namespace

std::string canonicalName(std::string_view recorded)
{
    for (const std::string_view ending : {" [clone .kd]", ".kd"}) {
        if (recorded.ends_with(ending))
            recorded.remove_suffix(ending.size());
    }
    const std::string name = demangled(std::string(recorded));
    return hasNvidiaSpelling(name) ? inKinetoSpelling(name) : name;
}

NameParts splitName(std::string_view canonical)
{
    if (canonical.starts_with("_Z"))
        return splitMangled(canonical);

    NameParts parts;
    for (std::size_t at = 0; at < canonical.size();) {
        const std::string_view rest = canonical.substr(at);
        if (rest.starts_with(anonymousScope)) {
            at += anonymousScope.size();
        } else if (rest.starts_with("::")) {
            if (!parts.function.empty())
                parts.scope += parts.function + "::";
            parts.function.clear();
            at += 2;
        } else if (rest[0] == '<') {
            const std::size_t end = pastTemplateArguments(canonical, at);
            parts.arguments = canonical.substr(at + 1, end - at - 1);
            if (parts.arguments.ends_with('>'))
                parts.arguments.pop_back();
            at = end;
        } else if (rest[0] == '(' && !parts.function.ends_with(' ')) {
            break;
        } else if (rest[0] == ' ' && (parts.function == "void" || !parts.scope.empty() || !parts.arguments.empty())) {
            if (rest.size() == 1)
                break;
            parts = {}; // all of that was the return type
            ++at;
        } else {
            parts.function += canonical[at++];
        }
    }
    if (parts.function.empty())
        parts = {.function = std::string(canonical)};
    return parts;
}

} // namespace twintrace
