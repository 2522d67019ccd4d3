set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wdouble-promotion
  # Tables leave out the fields that are zero.
  -Wno-missing-field-initializers
  -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings
  # A fused multiply-add rounds differently, and replays must match on every machine.
  -ffp-contract=off
  # Nothing reads errno after maths, and without it sqrtf is one instruction.
  -fno-math-errno)

if(CRESSET_WERROR)
  add_compile_options(-Werror)
endif()

if(CRESSET_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer -g)
  # Assertions are on in this build, and they run the validators.
  add_compile_options(-UNDEBUG)
  add_link_options(${sanitizers})
  add_compile_definitions(CRESSET_SANITIZE)
endif()

if(CRESSET_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()
