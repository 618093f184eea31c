# Two components: "programs", which is what the .deb holds, and "library", for linking Cordon into another program.

include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(doc_folder "${CMAKE_INSTALL_DATADIR}/doc/cordon")
set(generated "${PROJECT_BINARY_DIR}/generated")

install(TARGETS cordon cordon-center cordon-direct cordon-screen)
if(TARGET cordon-init)
    install(TARGETS cordon-init DESTINATION "${CORDON_INSTALL_HELPERS}")
endif()

# Has the program write FILE with `cordon generate WHAT`, and installs it in FOLDER.
function(cordon_document what file folder)
    add_custom_command(OUTPUT "${generated}/${file}" DEPENDS cordon COMMENT "Generating ${file}" VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E env "HOME=${generated}" $<TARGET_FILE:cordon> generate ${what}
                > "${generated}/${file}")
    target_sources(documents PRIVATE "${generated}/${file}")
    install(FILES "${generated}/${file}" DESTINATION "${folder}")
endfunction()

file(CONFIGURE OUTPUT "${generated}/cordon-center.1" CONTENT ".so man1/cordon.1\n")
add_custom_target(documents ALL)
add_dependencies(programs documents)
cordon_document(man cordon.1 "${CMAKE_INSTALL_MANDIR}/man1")
cordon_document(bash cordon.bash "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
cordon_document(schema settings.schema.json "${CORDON_INSTALL_DATA}")
cordon_document(zsh _cordon "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")

install(FILES "${generated}/cordon-center.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES resources/packaging/cordon.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES resources/packaging/org.cordon.Cordon.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES resources/icons/cordon.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES LICENSE DESTINATION "${doc_folder}" RENAME copyright)
install(FILES CHANGELOG.md CREDITS.md DESTINATION "${doc_folder}")
install(FILES README.md DESTINATION "${doc_folder}" OPTIONAL)
install(DIRECTORY docs DESTINATION "${doc_folder}")

# The notices of the libraries that are compiled in, where the system keeps them.
file(GLOB boost RELATIVE /usr/share/doc /usr/share/doc/libboost1.[0-9][0-9]-dev)
foreach(package ${boost} libdtl-dev libseccomp-dev libtomlplusplus-dev libxxhash-dev nlohmann-json3-dev)
    if(EXISTS "/usr/share/doc/${package}/copyright")
        file(REAL_PATH "/usr/share/doc/${package}/copyright" notice)
        install(FILES "${notice}" DESTINATION "${doc_folder}/licences" RENAME "${package}")
    endif()
endforeach()

if(CORDON_UNPACKED_HIGHLIGHTER)
    set_target_properties(cordon-center PROPERTIES INSTALL_RPATH "$ORIGIN/${CORDON_PRIVATE_LIBRARIES_FROM_PROGRAMS}")
    file(REAL_PATH "${CORDON_UNPACKED_HIGHLIGHTER}" library)
    cmake_path(GET CORDON_UNPACKED_HIGHLIGHTER FILENAME soname)
    install(FILES "${library}" DESTINATION "${CORDON_INSTALL_PRIVATE_LIBRARIES}" RENAME "${soname}")
    install(DIRECTORY "${CORDON_HIGHLIGHTER_DIR}/data/" DESTINATION "${CORDON_INSTALL_DATA}/highlighter")
    install(DIRECTORY "${CORDON_HIGHLIGHTER_DIR}/licences" DESTINATION "${doc_folder}" OPTIONAL)
endif()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Cordon")
set_target_properties(cordon_core PROPERTIES EXPORT_NAME Core)
set_target_properties(cordon_platform PROPERTIES EXPORT_NAME Cordon)
target_compile_features(cordon_core INTERFACE cxx_std_20)
install(TARGETS cordon_core cordon_platform ${CORDON_CORE_RESOURCES} EXPORT Cordon
    ARCHIVE COMPONENT library
    OBJECTS COMPONENT library DESTINATION "${CORDON_INSTALL_PRIVATE_LIBRARIES}"
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/cordon")
install(EXPORT Cordon NAMESPACE Cordon:: FILE CordonTargets.cmake DESTINATION "${package_folder}" COMPONENT library)

# The headers of docs/library.md, and those that they include.
set(wanted core/run/pipeline.h core/workspace/context.h core/guard/review.h core/sandbox/file_policy.h
    core/doctor/doctor.h platform/platform.h)
while(wanted)
    list(POP_FRONT wanted header)
    if(NOT header IN_LIST public_headers)
        list(APPEND public_headers "${header}")
        cmake_path(GET header PARENT_PATH folder)
        install(FILES "${header}" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/cordon/${folder}" COMPONENT library)
        file(STRINGS "${header}" included REGEX "^#include \"")
        list(TRANSFORM included REPLACE "^#include \"(.*)\"" "\\1")
        list(APPEND wanted ${included})
    endif()
endwhile()

configure_package_config_file(cmake/CordonConfig.cmake.in "${generated}/CordonConfig.cmake"
    INSTALL_DESTINATION "${package_folder}" PATH_VARS CORDON_INSTALL_HELPERS NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file("${generated}/CordonConfigVersion.cmake" COMPATIBILITY SameMajorVersion)
install(FILES "${generated}/CordonConfig.cmake" "${generated}/CordonConfigVersion.cmake"
    DESTINATION "${package_folder}" COMPONENT library)
