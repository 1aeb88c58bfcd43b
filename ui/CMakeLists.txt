twintrace_library(ui)
set_target_properties(twintrace_ui PROPERTIES AUTOMOC ON)
target_link_libraries(twintrace_ui PUBLIC twintrace_report Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
qt_add_resources(twintrace_ui assets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES
    ${PROJECT_SOURCE_DIR}/resources/icons/twintrace.svg
    ${PROJECT_SOURCE_DIR}/resources/report/report.css
    ${PROJECT_SOURCE_DIR}/resources/report/report.js)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(twintrace_ui TS_FILES ${catalogues} OPTIONS -silent -nounfinished QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(twintrace_ui translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# A unity build reads these headers only a few times anyway, and clang-tidy cannot read GCC's precompiled ones.
if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(twintrace_ui PRIVATE <QWidget> <QPainter> <QAbstractItemView> <QMenu> <future> <map>)
endif()
