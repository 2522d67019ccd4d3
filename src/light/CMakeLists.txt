file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(cresset_light STATIC ${sources})
target_include_directories(cresset_light PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
set_target_properties(cresset_light PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(cresset_light PUBLIC m)

if(EMSCRIPTEN OR WIN32)
  return()
endif()

# It has a name of its own, so that -lcresset_light goes on linking statically.
add_library(cresset_light_shared SHARED $<TARGET_OBJECTS:cresset_light>)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_include_directories(cresset_light_shared PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(cresset_light_shared PRIVATE m)
target_link_options(cresset_light_shared PRIVATE LINKER:--version-script=${exports})
set_target_properties(cresset_light_shared PROPERTIES
  LINKER_LANGUAGE C LINK_DEPENDS ${exports}
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
