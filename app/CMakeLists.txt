add_subdirectory(cli)

# What a user runs, without the tests.
add_custom_target(programs DEPENDS cordon)
