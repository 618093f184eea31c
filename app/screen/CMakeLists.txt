find_path(VTERM_INCLUDE_DIR vterm.h REQUIRED)
find_library(VTERM_LIBRARY vterm REQUIRED)

add_executable(cordon-screen)
cordon_sources(cordon-screen .)
target_include_directories(cordon-screen SYSTEM PUBLIC "${VTERM_INCLUDE_DIR}")
target_link_libraries(cordon-screen PRIVATE "${VTERM_LIBRARY}" ${SECCOMP_LIBRARY})
