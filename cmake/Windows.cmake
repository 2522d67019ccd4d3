# The build for Windows, through mingw-w64. What it installs is the folder that scripts/windows zips.
enable_language(RC)
set(data_folder .)
set(data_from_program .)
set(other_systems_sources "_(browser|physfs|posix)\\.c$")
# GCC aligns no stack for AVX here, so the assembler must make its moves safe.
add_compile_options($<$<COMPILE_LANGUAGE:C>:-Wa,-muse-unaligned-vector-move>)
# mingw's isfinite is a macro that this would warn of for every double.
add_compile_options(-Wno-float-conversion)
add_link_options(-static -s)

set(expat_randomness _CRT_RAND_S)
include(${CMAKE_CURRENT_LIST_DIR}/FromSource.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Glad.cmake)

set(sdl_parts . atomic audio audio/dummy core/windows cpuinfo dynapi events file filesystem/windows haptic
  haptic/windows hidapi joystick joystick/hidapi joystick/virtual joystick/windows libm loadso/windows locale
  locale/windows misc misc/windows power power/windows render render/direct3d* render/software sensor sensor/dummy stdlib thread
  thread/windows timer timer/windows video video/dummy video/windows video/yuv2rgb)
list(TRANSFORM sdl_parts REPLACE ".+" "src/\\0/*.c")
from_source(SDL2 libsdl2 FILES ${sdl_parts} src/thread/generic/SDL_syscond.c INCLUDES include
  LINKS gdi32 imm32 ole32 oleaut32 setupapi shell32 uuid version winmm)
# SDL's own settings for Windows serve, less its sound, its ways of drawing, and what mingw has no headers for.
set(unused AUDIO_DRIVER_WASAPI AUDIO_DRIVER_DSOUND AUDIO_DRIVER_WINMM AUDIO_DRIVER_DISK JOYSTICK_RAWINPUT JOYSTICK_WGI
  SENSOR_WINDOWS
  VIDEO_RENDER_D3D VIDEO_RENDER_D3D11 VIDEO_RENDER_D3D12 VIDEO_RENDER_OGL VIDEO_RENDER_OGL_ES2 VIDEO_OPENGL_ES2
  VIDEO_OPENGL_EGL VIDEO_VULKAN)
list(TRANSFORM unused REPLACE ".+" "#undef SDL_\\0\n")
string(JOIN "" unused ${unused})
file(CONFIGURE OUTPUT ${made}/sdl_settings.h CONTENT
  "#define HAVE_LIBC 1\n#include <SDL_config.h>\n${unused}#define SDL_SENSOR_DUMMY 1\n")
target_compile_options(SDL2 PRIVATE -O1 -include ${made}/sdl_settings.h)
target_compile_definitions(SDL2 PUBLIC SDL_MAIN_HANDLED DECLSPEC=)

# OpenAL Soft is a DLL of its own, which its licence lets anyone replace. scripts/windows builds it.
add_library(OPENAL SHARED IMPORTED GLOBAL)
set_target_properties(OPENAL PROPERTIES IMPORTED_LOCATION ${CRESSET_OPENAL}/OpenAL32.dll
  IMPORTED_IMPLIB ${CRESSET_OPENAL}/libOpenAL32.dll.a
  INTERFACE_INCLUDE_DIRECTORIES ${CRESSET_SOURCES}/openal-soft/include)

add_subdirectory(src)
# The library counts on the usual packing of bit-fields, and calls nothing of Windows.
target_compile_options(cresset_light PRIVATE -mno-ms-bitfields)
configure_file(packaging/windows/cresset.rc.in cresset.rc)
add_library(resources OBJECT ${PROJECT_BINARY_DIR}/cresset.rc)
set_target_properties(resources PROPERTIES COMPILE_OPTIONS "")
target_link_libraries(cresset PRIVATE resources)
target_link_options(cresset PRIVATE LINKER:--stack,8388608)
add_executable(launcher WIN32 packaging/windows/launcher.c)
target_link_libraries(launcher PRIVATE resources)
set_target_properties(launcher PROPERTIES OUTPUT_NAME "Play Cresset")

install(TARGETS cresset launcher DESTINATION .)
install(FILES ${CRESSET_OPENAL}/OpenAL32.dll README.md DESTINATION .)
install(DIRECTORY shaders assets levels docs DESTINATION .)
