# A folder is one library, and includes only the folders that it links: those above it here.
function(cresset_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(cresset_${folder} STATIC ${sources})
  target_include_directories(cresset_${folder} PUBLIC .)
  # On macOS the first alone would hide flock and the nanoseconds of a file's times.
  target_compile_definitions(cresset_${folder} PUBLIC
    _XOPEN_SOURCE=700 $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
  target_link_libraries(cresset_${folder} PUBLIC ${ARGN})
endfunction()

pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(EXPAT REQUIRED IMPORTED_TARGET expat>=2.4)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(CGLM REQUIRED IMPORTED_TARGET cglm)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.0.22)
pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)
include(${PROJECT_SOURCE_DIR}/cmake/Glad.cmake)

add_subdirectory(light)
cresset_folder(base PkgConfig::PNG PkgConfig::UTF8PROC m)
cresset_folder(level cresset_base PkgConfig::UTF8PROC PkgConfig::EXPAT PkgConfig::ZLIB)
cresset_folder(world cresset_level cresset_light)
cresset_folder(game cresset_world)
cresset_folder(mesh cresset_world PkgConfig::CGLM)
cresset_folder(scene cresset_game cresset_mesh)
cresset_folder(design cresset_scene)
cresset_folder(render cresset_scene glad)
cresset_folder(platform cresset_base glad PkgConfig::SDL2 PkgConfig::OPENAL)
cresset_folder(ui cresset_design cresset_render cresset_platform)
cresset_folder(editor cresset_ui)
cresset_folder(app cresset_editor)

file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/cresset)
target_compile_definitions(cresset_app PRIVATE
  CRESSET_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" CRESSET_DATA_FROM_PROGRAM="${data_from_program}")

add_executable(cresset app/main.c)
target_link_libraries(cresset PRIVATE cresset_app)
target_compile_definitions(cresset PRIVATE CRESSET_VERSION="${PROJECT_VERSION}")
set_target_properties(cresset PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
