add_executable(cordon-direct)
cordon_sources(cordon-direct .)
target_link_libraries(cordon-direct PRIVATE cordon_platform cordon_i18n)
