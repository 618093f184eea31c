# Where an installation puts things. The programs know only the way from their own folder, so any prefix works.

include(GNUInstallDirs)

set(CORDON_INSTALL_HELPERS "${CMAKE_INSTALL_LIBEXECDIR}/cordon")
set(CORDON_INSTALL_PRIVATE_LIBRARIES "${CMAKE_INSTALL_LIBDIR}/cordon")
set(CORDON_INSTALL_DATA "${CMAKE_INSTALL_DATADIR}/cordon")

foreach(name HELPERS PRIVATE_LIBRARIES DATA)
    cmake_path(ABSOLUTE_PATH CORDON_INSTALL_${name} BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE folder)
    cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_BINDIR BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE programs)
    file(RELATIVE_PATH CORDON_${name}_FROM_PROGRAMS "${programs}" "${folder}")
endforeach()
