add_subdirectory(i18n)
add_subdirectory(cli)
add_subdirectory(direct)
add_subdirectory(screen)
add_subdirectory(center)

# What a user runs, without the tests.
add_custom_target(programs DEPENDS cordon cordon-center)
