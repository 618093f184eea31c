add_library(cordon_core STATIC)
cordon_subfolders(concepts)
cordon_sources(cordon_core ${concepts})
set_target_properties(cordon_core PROPERTIES AUTOMOC ON)

find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)
target_include_directories(cordon_core SYSTEM PRIVATE "${TOML_INCLUDE_DIR}" "${DTL_INCLUDE_DIR}")
# Only Boost.Beast's headers are used. Their one user compiles alone, so that its neighbours rebuild quickly.
find_package(Boost 1.81 CONFIG REQUIRED)
target_include_directories(cordon_core SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})
set_source_files_properties(network/http_reader.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# OpenSSL is loaded when it is first needed, so only its headers and the path of its library are used here.
find_package(OpenSSL 3 REQUIRED)
file(REAL_PATH "${OPENSSL_SSL_LIBRARY}" ssl_library)
target_include_directories(cordon_core SYSTEM PRIVATE ${OPENSSL_INCLUDE_DIR})
set_source_files_properties(network/open_ssl.cpp PROPERTIES COMPILE_DEFINITIONS "CORDON_SSL_LIBRARY=\"${ssl_library}\"")
target_link_libraries(cordon_core PUBLIC Qt6::Core Qt6::Network nlohmann_json::nlohmann_json Threads::Threads)
# Qt 6.4 runs a child's setup on 4 KiB of its parent's stack, which looking a function up on first use can overflow.
target_link_options(cordon_core PUBLIC "$<$<PLATFORM_ID:Linux>:LINKER:-z,now>")
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_library(XXHASH_LIBRARY NAMES libxxhash.a xxhash REQUIRED)
target_include_directories(cordon_core SYSTEM PRIVATE "${XXHASH_INCLUDE_DIR}")
target_link_libraries(cordon_core PRIVATE "${XXHASH_LIBRARY}")

# Uncompressed, so that reading a table at start-up is a pointer lookup.
file(GLOB data CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/data/*")
qt_add_resources(cordon_core data PREFIX "/" BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${data} OPTIONS --no-compress
                 OUTPUT_TARGETS resources)
set(CORDON_CORE_RESOURCES ${resources} PARENT_SCOPE)
