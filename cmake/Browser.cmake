# The build for browsers, through Emscripten: cresset.js, and cresset.wasm with the game's data in it.
set(data_folder /share/cresset)
set(data_from_program ${data_folder})
set(other_systems_sources "_(desktop|physfs|windows)\\.c$")
# Enums name plain numbers here, which its newer clang would warn of beside a float.
add_compile_options(-O2 -msimd128 -Wno-enum-float-conversion)

set(expat_randomness XML_DEV_URANDOM)
include(${CMAKE_CURRENT_LIST_DIR}/FromSource.cmake)
set(sdl_parts . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo events file
  filesystem/emscripten haptic hidapi joystick joystick/emscripten libm loadso/dlopen render
  render/opengles2 render/software sensor sensor/dummy stdlib thread thread/generic timer
  timer/unix video video/emscripten video/yuv2rgb)
list(TRANSFORM sdl_parts REPLACE ".+" "src/\\0/*.c")
from_source(SDL2 libsdl2 FILES ${sdl_parts} INCLUDES include)

# Emscripten has OpenAL and OpenGL ES built in, and needs no loader.
add_library(OPENAL INTERFACE)
target_link_options(OPENAL INTERFACE -lopenal)
file(CONFIGURE OUTPUT ${made}/glad/gl.h CONTENT "#include <GLES3/gl3.h>\n")
add_library(glad INTERFACE)
target_include_directories(glad SYSTEM INTERFACE ${made})
target_compile_definitions(glad INTERFACE CRESSET_GLSL_ES)

add_subdirectory(src)
target_link_libraries(cresset PRIVATE cresset_browser)
foreach(folder shaders assets levels)
  target_link_options(cresset PRIVATE "--embed-file=${PROJECT_SOURCE_DIR}/${folder}@${data_folder}/${folder}")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  set_property(TARGET cresset APPEND PROPERTY LINK_DEPENDS ${files})
endforeach()
target_link_options(cresset PRIVATE -O2 --exclude-file=*.replay --exclude-file=*/tiled
  -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINVOKE_RUN=0 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB
  -sSTACK_SIZE=2MB -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sDYNAMIC_EXECUTION=0
  -Wno-version-check -sEXPORTED_RUNTIME_METHODS=FS,AL,ccall,callMain)
