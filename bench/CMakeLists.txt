file(GLOB sources CONFIGURE_DEPENDS *.c)
# The tests' references are the baselines, built with the same flags as the library.
add_executable(cresset-bench ${sources} ${PROJECT_SOURCE_DIR}/tests/light/reference.c)
set_target_properties(cresset-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(cresset-bench PRIVATE ${PROJECT_SOURCE_DIR}/tests/light)
target_link_libraries(cresset-bench PRIVATE cresset_editor cresset_generator)
target_compile_definitions(cresset-bench PRIVATE DATA_FOLDER="${PROJECT_SOURCE_DIR}")

pkg_check_modules(TCOD QUIET IMPORTED_TARGET libtcod)
if(TCOD_FOUND)
  target_link_libraries(cresset-bench PRIVATE PkgConfig::TCOD)
  target_compile_definitions(cresset-bench PRIVATE HAVE_LIBTCOD)
endif()

add_executable(cresset-bench-portable portable/kernels.c)
target_link_libraries(cresset-bench-portable PRIVATE cresset_light)
target_compile_definitions(cresset-bench-portable PRIVATE _POSIX_C_SOURCE=200809L)
