cmake_minimum_required(VERSION 3.25)
project(Cordon VERSION 0.1.0 DESCRIPTION "Reviews, sandboxes and audits the shell commands of coding agents"
        LANGUAGES CXX)

option(CORDON_WERROR "Treat compiler warnings as errors" OFF)
option(CORDON_TESTS "Build the tests and benchmarks" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")

include(FeatureSummary)
include(CordonFolders)
include(CordonTargets)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(core)
add_subdirectory(platform)
add_subdirectory(app)
include(CordonInstall)
include(CordonPackage)
if(CORDON_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

feature_summary(WHAT ENABLED_FEATURES DISABLED_FEATURES)
