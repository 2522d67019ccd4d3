# Generates the OpenGL loader into the build folder, from the specification that glad ships with.
find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_folder ${PROJECT_BINARY_DIR}/glad)
if(${CMAKE_CURRENT_LIST_FILE} IS_NEWER_THAN ${glad_folder}/src/gl.c)
  execute_process(
    COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3 --extensions=GL_KHR_debug
            --out-path ${glad_folder} c
    RESULT_VARIABLE glad_status)
  if(NOT glad_status EQUAL 0)
    message(FATAL_ERROR "${GLAD_PROGRAM} failed; Cresset needs glad 2 (python3-glad)")
  endif()
endif()
add_library(glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)
target_compile_options(glad PRIVATE -w)
target_link_libraries(glad PUBLIC ${CMAKE_DL_LIBS})
