find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

add_library(cordon_i18n STATIC)
cordon_sources(cordon_i18n .)
target_link_libraries(cordon_i18n PUBLIC Qt6::Core)

# scripts/update-translations keeps the .ts files in step with the code; the build only compiles them.
file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    set(catalogue "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT "${catalogue}" DEPENDS "${source}" VERBATIM
                       COMMAND Qt6::lrelease -silent -nounfinished "${source}" -qm "${catalogue}")
    list(APPEND catalogues "${catalogue}")
endforeach()

# Uncompressed, so that loading one at start-up copies nothing.
qt_add_resources(cordon_i18n translations PREFIX "/translations" BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES ${catalogues} OPTIONS --no-compress)
