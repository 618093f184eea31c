# Defines Cordon::Highlighter if KSyntaxHighlighting for Qt 6 is to be had: from KDE Frameworks 6, or from the parts
# that the scripts unpack on Debian 12. Its users get CORDON_HAS_HIGHLIGHTER, and on the second route
# CORDON_HIGHLIGHTER_DATA, the way from the program's folder to the definitions.

set(CORDON_HIGHLIGHTER_DIR "${PROJECT_BINARY_DIR}/highlighter" CACHE PATH "Unpacked KSyntaxHighlighting for Qt 6")

find_package(KF6SyntaxHighlighting QUIET)
file(GLOB unpacked_library "${CORDON_HIGHLIGHTER_DIR}/lib/libKSyntaxHighlighting.so.[0-9]")
set(CORDON_UNPACKED_HIGHLIGHTER "" CACHE INTERNAL "The library to install with the programs")
if(KF6SyntaxHighlighting_FOUND)
    add_library(Cordon::Highlighter INTERFACE IMPORTED)
    target_link_libraries(Cordon::Highlighter INTERFACE KF6::SyntaxHighlighting)
elseif(unpacked_library)
    set(CORDON_UNPACKED_HIGHLIGHTER "${unpacked_library}" CACHE INTERNAL "")
    add_library(Cordon::Highlighter SHARED IMPORTED)
    set_target_properties(Cordon::Highlighter PROPERTIES IMPORTED_LOCATION "${unpacked_library}")
    target_include_directories(Cordon::Highlighter INTERFACE "${CORDON_HIGHLIGHTER_DIR}/include/KSyntaxHighlighting")
    # A link gives the build folder the layout of an installation.
    set(definitions "${CORDON_DATA_FROM_PROGRAMS}/highlighter")
    cmake_path(SET shared NORMALIZE "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${CORDON_DATA_FROM_PROGRAMS}")
    file(MAKE_DIRECTORY "${shared}")
    file(CREATE_LINK "${CORDON_HIGHLIGHTER_DIR}/data" "${shared}/highlighter" SYMBOLIC)
    target_compile_definitions(Cordon::Highlighter INTERFACE CORDON_HIGHLIGHTER_DATA="/${definitions}")
endif()

set(found OFF)
if(TARGET Cordon::Highlighter)
    set(found ON)
    target_compile_definitions(Cordon::Highlighter INTERFACE CORDON_HAS_HIGHLIGHTER)
endif()
add_feature_info(Highlighting found "commands and settings in colour, with KSyntaxHighlighting; otherwise plain text")
