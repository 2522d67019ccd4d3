# What `cmake --install` and CPack ship. Every path is relative, so a prefix can be moved.
include(CMakePackageConfigHelpers)

install(TARGETS cresset)
install(DIRECTORY shaders assets levels DESTINATION ${CMAKE_INSTALL_DATADIR}/cresset)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES packaging/cresset.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/cresset.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES packaging/cresset.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES packaging/cresset.bash RENAME cresset
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/CressetLight)
set_target_properties(cresset_light PROPERTIES EXPORT_NAME light)
set_target_properties(cresset_light_shared PROPERTIES EXPORT_NAME light_shared)
install(TARGETS cresset_light cresset_light_shared EXPORT light
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES src/light/include/cresset_light.h TYPE INCLUDE)
install(EXPORT light NAMESPACE Cresset:: FILE CressetLightConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(CressetLightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/CressetLightConfigVersion.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH includes_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(library cresset_light cresset_light_shared)
  string(REPLACE _ - module ${library})
  configure_file(packaging/cresset-light.pc.in ${module}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${module}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Cresset developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Play it, edit its levels as text, and tune its shaders live.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads these at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)
include(CPack)
