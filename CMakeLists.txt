cmake_minimum_required(VERSION 3.18)
project(cresset VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "A first-person grid dungeon whose point is its light")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
option(CRESSET_WERROR "Treat warnings as errors" OFF)
option(CRESSET_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(CRESSET_FUZZ "Build for libFuzzer, with clang" OFF)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
if(EMSCRIPTEN)
  include(cmake/Browser.cmake)
  return()
endif()

include(cmake/Desktop.cmake)
add_subdirectory(src)
add_subdirectory(examples)
add_subdirectory(bench)
include(cmake/Install.cmake)

pkg_check_modules(CMOCKA QUIET IMPORTED_TARGET cmocka)
if(BUILD_TESTING AND CMOCKA_FOUND)
  enable_testing()
  add_subdirectory(tests)
elseif(BUILD_TESTING)
  message(STATUS "cmocka was not found, so the tests are left out; scripts/test installs it")
endif()
