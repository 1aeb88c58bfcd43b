find_package(Boost REQUIRED COMPONENTS regex)
find_package(yaml-cpp REQUIRED)

twintrace_library(classify)
target_link_libraries(twintrace_classify
    PUBLIC twintrace_trace twintrace_data nlohmann_json::nlohmann_json
    PRIVATE Boost::regex yaml-cpp)
