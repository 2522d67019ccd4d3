file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(cresset_light STATIC ${sources})
target_include_directories(cresset_light PUBLIC include)
target_link_libraries(cresset_light PUBLIC m)
