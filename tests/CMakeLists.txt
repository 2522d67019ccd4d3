pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Each test_*.c of FOLDER becomes a program and a test, linked with the folder's other sources
# and with the libraries named after it.
function(cresset_tests folder)
  file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  foreach(program IN LISTS programs)
    get_filename_component(name ${program} NAME_WE)
    string(REGEX REPLACE "^test" ${folder} name ${name})
    add_executable(test_${name} ${program} ${helpers})
    target_link_libraries(test_${name} PRIVATE PkgConfig::CMOCKA ${ARGN})
    target_include_directories(test_${name} PRIVATE . ${PROJECT_SOURCE_DIR}/src)
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
  endforeach()
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support})
target_link_libraries(support PUBLIC cresset_game PkgConfig::CMOCKA)
target_include_directories(support PUBLIC .)
target_compile_definitions(support PUBLIC
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" CRESSET_PROGRAM="$<TARGET_FILE:cresset>")
add_dependencies(support cresset)

cresset_tests(light cresset_light)
cresset_tests(level support)
cresset_tests(game support)
cresset_tests(design support cresset_design)
cresset_tests(render support cresset_render cresset_platform)
cresset_tests(ui support cresset_ui)
cresset_tests(app support cresset_app)
