cmake_minimum_required(VERSION 3.25)
project(RunSandboxed LANGUAGES CXX)

find_package(Cordon 0.2 REQUIRED)

add_executable(run-sandboxed main.cpp)
target_link_libraries(run-sandboxed PRIVATE Cordon::Cordon)
