find_package(Qt6 REQUIRED COMPONENTS Test)

# Optimising the tests would double the build and make no test quicker.
add_compile_options($<$<CONFIG:Release,RelWithDebInfo>:-O0>)

add_library(cordon_test_support STATIC)
cordon_sources(cordon_test_support support support/main)
target_compile_definitions(cordon_test_support PRIVATE CORDON_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(cordon_test_support PUBLIC cordon_platform Qt6::Test)

add_library(cordon_center_test_support STATIC)
cordon_sources(cordon_center_test_support center/support center/support/main)
target_link_libraries(cordon_center_test_support PUBLIC cordon_center cordon_test_support)

# One program, build/tests/test-FOLDER, and one CTest entry for the suites in FOLDER. More arguments are libraries.
function(cordon_test folder)
    add_executable(test-${folder})
    cordon_sources(test-${folder} ${folder})
    set_target_properties(test-${folder} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(test-${folder} PRIVATE ${ARGN} cordon_test_support)
    add_dependencies(test-${folder} cordon)
    add_test(NAME ${folder} COMMAND test-${folder})
    set_tests_properties(${folder} PROPERTIES TIMEOUT 600)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*/*_test.cpp")
list(TRANSFORM suites REPLACE "/.*" "")
list(REMOVE_DUPLICATES suites)
foreach(folder IN LISTS suites)
    if(folder MATCHES "^center")
        # These drive widgets, and get the main() that has a QApplication.
        cordon_test(${folder} cordon_center_test_support)
        add_dependencies(test-${folder} cordon-center)
        # The window starts the programs that lie beside its own.
        foreach(program cordon cordon-direct cordon-init cordon-screen)
            file(CREATE_LINK ../bin/${program} "${CMAKE_CURRENT_BINARY_DIR}/${program}" SYMBOLIC)
        endforeach()
    else()
        cordon_test(${folder})
    endif()
endforeach()

# A program that links the lab moves into a network namespace of its own as it starts.
add_library(cordon_test_lab OBJECT)
cordon_sources(cordon_test_lab lab)
target_link_libraries(cordon_test_lab PUBLIC cordon_test_support)
target_link_libraries(test-day PRIVATE cordon_test_lab)
target_link_libraries(test-network PRIVATE cordon_test_lab)

target_sources(test-changes PRIVATE rehearsal/stage.cpp)
target_sources(test-macos PRIVATE agents/fixture.cpp)
target_sources(test-mcp PRIVATE agents/fixture.cpp)
target_sources(test-secrets PRIVATE agents/fixture.cpp)
target_sources(test-shell PRIVATE guard/fixture.cpp)

# Root and an ordinary user take different paths through bubblewrap and the kernel's permission checks.
foreach(folder background changes gate home rehearsal run undo)
    add_test(NAME ${folder}-as-other-user
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run/as-other-user" "${PROJECT_BINARY_DIR}" test-${folder})
    set_tests_properties(${folder}-as-other-user PROPERTIES TIMEOUT 600)
endforeach()

# It installs this build, and compiles the example against it with the same tools.
add_dependencies(test-install programs)
target_compile_definitions(test-install PRIVATE CORDON_CMAKE="${CMAKE_COMMAND}" CORDON_GENERATOR="${CMAKE_GENERATOR}"
    CORDON_CXX="${CMAKE_CXX_COMPILER}" CORDON_CXX_FLAGS="${CMAKE_CXX_FLAGS}" CORDON_QT_PREFIX="${QT6_INSTALL_PREFIX}")

# libFuzzer supplies main(). Other builds only compile its entry points, so that they stay checked.
add_library(cordon_fuzz_targets STATIC)
cordon_sources(cordon_fuzz_targets fuzz/targets fuzz/main)
target_link_libraries(cordon_fuzz_targets PUBLIC cordon_test_support)
target_link_libraries(test-fuzz PRIVATE cordon_fuzz_targets)
if(CORDON_SANITIZE)
    add_executable(fuzzer $<TARGET_OBJECTS:cordon_fuzz_targets>)
    set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(fuzzer PRIVATE -fsanitize=fuzzer cordon_test_support)
endif()

add_executable(bench-window)
cordon_sources(bench-window bench/window)
set_target_properties(bench-window PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(bench-window PRIVATE cordon_center cordon_test_support)
