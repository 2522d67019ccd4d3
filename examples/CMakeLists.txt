add_executable(lit_map lit_map.c)
target_link_libraries(lit_map PRIVATE cresset_light)
