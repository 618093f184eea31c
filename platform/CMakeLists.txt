add_library(cordon_platform STATIC ancestors.cpp)
target_link_libraries(cordon_platform PUBLIC cordon_core)

# What uses only POSIX is built everywhere, so that it is tested everywhere.
cordon_sources(cordon_platform macos unsupported)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    cordon_sources(cordon_platform linux linux/gate)
    # The supervisor asks the kernel about callers and sockets in the same way as cordon-init.
    target_sources(cordon_platform PRIVATE linux/init/caller.cpp linux/init/endpoint.cpp linux/init/socket_table.cpp)
    target_compile_definitions(cordon_platform PRIVATE CORDON_HELPERS_FROM_PROGRAMS="${CORDON_HELPERS_FROM_PROGRAMS}")

    # It starts with every command, so it links no Qt and as little else as it can at run time.
    find_library(SECCOMP_LIBRARY NAMES libseccomp.a seccomp REQUIRED)
    add_executable(cordon-init)
    cordon_sources(cordon-init linux/init)
    target_link_libraries(cordon-init PRIVATE "${SECCOMP_LIBRARY}" Threads::Threads)
    target_link_options(cordon-init PRIVATE -static-libstdc++ -static-libgcc)
    add_dependencies(cordon_platform cordon-init)
elseif(APPLE)
    target_compile_definitions(cordon_platform PRIVATE CORDON_BACKEND_SEATBELT)
else()
    target_compile_definitions(cordon_platform PRIVATE CORDON_BACKEND_NONE)
endif()
