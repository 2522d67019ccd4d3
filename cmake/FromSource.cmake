# The libraries, compiled from the sources that scripts/sources.sh unpacks. Their own builds spend
# minutes asking a cross-compiler questions, whose few answers are given here.
set(CRESSET_SOURCES "" CACHE PATH "The folder that holds a folder for each library's source")
set(made ${PROJECT_BINARY_DIR}/headers)

# from_source(TARGET FOLDER FILES pattern... INCLUDES folder... DEFINES macro... LINKS target...)
function(from_source target folder)
  cmake_parse_arguments(PARSE_ARGV 2 its "" "" "FILES;INCLUDES;DEFINES;LINKS")
  list(TRANSFORM its_FILES PREPEND ${CRESSET_SOURCES}/${folder}/)
  list(TRANSFORM its_INCLUDES PREPEND ${CRESSET_SOURCES}/${folder}/)
  file(GLOB files ${its_FILES})
  add_library(${target} STATIC ${files})
  target_include_directories(${target} SYSTEM PUBLIC ${made} ${its_INCLUDES})
  target_compile_definitions(${target} PRIVATE ${its_DEFINES})
  target_compile_options(${target} PRIVATE -w)
  target_link_libraries(${target} PUBLIC ${its_LINKS})
  set_target_properties(${target} PROPERTIES C_EXTENSIONS ON)
endfunction()

configure_file(${CRESSET_SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${made}/pnglibconf.h COPYONLY)
file(CONFIGURE OUTPUT ${made}/expat_config.h CONTENT
  "#define BYTEORDER 1234\n#define XML_CONTEXT_BYTES 1024\n#define XML_DTD 1\n#define XML_GE 1\n#define XML_NS 1\n")
file(CONFIGURE OUTPUT ${made}/ogg/config_types.h CONTENT "#include <stdint.h>
typedef int16_t ogg_int16_t; typedef int32_t ogg_int32_t; typedef int64_t ogg_int64_t;
typedef uint16_t ogg_uint16_t; typedef uint32_t ogg_uint32_t; typedef uint64_t ogg_uint64_t;\n")

from_source(ZLIB zlib FILES adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c
  INCLUDES .)
from_source(ARCHIVES zlib/contrib FILES minizip/ioapi.c minizip/unzip.c minizip/zip.c INCLUDES .
  DEFINES USE_FILE32API NOCRYPT LINKS ZLIB)
from_source(PNG libpng1.6 FILES png.c png[egmprsw]*.c pngtrans.c INCLUDES . LINKS ZLIB)
from_source(EXPAT expat/expat FILES lib/xmlparse.c lib/xmlrole.c lib/xmltok.c INCLUDES lib
  DEFINES ${expat_randomness})
target_compile_definitions(EXPAT PUBLIC XML_STATIC)
from_source(UTF8PROC utf8proc FILES utf8proc.c INCLUDES .)
target_compile_definitions(UTF8PROC PUBLIC UTF8PROC_STATIC)
from_source(OGG libogg FILES src/*.c INCLUDES include)
from_source(VORBIS libvorbis INCLUDES include LINKS OGG
  FILES lib/bi*.c lib/block.c lib/[cefimrsw]*.c lib/l*.c lib/psy.c lib/vorbisfile.c)

# cglm is headers alone, and the system's own serve any processor.
find_path(CRESSET_CGLM cglm/cglm.h REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/include /usr/local/include)
file(COPY ${CRESSET_CGLM}/cglm DESTINATION ${made})
add_library(CGLM INTERFACE)
target_include_directories(CGLM SYSTEM INTERFACE ${made})
