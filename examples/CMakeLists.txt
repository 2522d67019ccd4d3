foreach(example lit_map roguelike)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} PRIVATE cresset_light)
endforeach()
