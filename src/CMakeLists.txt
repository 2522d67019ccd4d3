# A folder is one library, and includes only the folders that it links: those above it here.
function(cresset_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(cresset_${folder} STATIC ${sources})
  target_include_directories(cresset_${folder} PUBLIC .)
  target_compile_definitions(cresset_${folder} PUBLIC _XOPEN_SOURCE=700)
  target_link_libraries(cresset_${folder} PUBLIC ${ARGN})
endfunction()

pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)

add_subdirectory(light)
cresset_folder(base PkgConfig::PNG m)
cresset_folder(level cresset_base PkgConfig::UTF8PROC)
cresset_folder(world cresset_level cresset_light)
cresset_folder(game cresset_world)
