find_package(Qt6 REQUIRED COMPONENTS Widgets Svg DBus)
include(CordonHighlighter)

# The window waits for people, so a quick first build is worth more than its last few percent of speed.
add_compile_options($<$<CONFIG:Release>:-O1>)

# Everything but main(), so that tests can drive the real widgets.
add_library(cordon_center STATIC)
cordon_subfolders(folders)
list(REMOVE_ITEM folders main)
cordon_sources(cordon_center . ${folders})
set_target_properties(cordon_center PROPERTIES
    AUTOMOC ON AUTOUIC ON AUTOUIC_SEARCH_PATHS "${PROJECT_SOURCE_DIR}/forms")
target_link_libraries(cordon_center
    PUBLIC cordon_platform cordon_i18n Qt6::Widgets Qt6::DBus
    PRIVATE Qt6::Svg $<TARGET_NAME_IF_EXISTS:Cordon::Highlighter> $<$<PLATFORM_ID:Linux>:xcb>)

target_include_directories(cordon_center SYSTEM PRIVATE "${VTERM_INCLUDE_DIR}") # For the names of keys.

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(cordon_center icons PREFIX "/" BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})

add_executable(cordon-center)
cordon_sources(cordon-center main)
target_compile_definitions(cordon-center PRIVATE CORDON_VERSION="${PROJECT_VERSION}")
target_link_libraries(cordon-center PRIVATE cordon_center)
add_dependencies(cordon-center cordon cordon-direct cordon-screen)
