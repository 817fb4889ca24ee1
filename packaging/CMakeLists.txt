if(ANDROID OR EMSCRIPTEN)
    return()
endif()

include(GNUInstallDirs)
install(TARGETS remi remi-cli)
install(FILES ${REMI_APP_ID}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${REMI_APP_ID}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${REMI_APP_ID}.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md copyright
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/remi)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/remi)

foreach(page remi.1 remi-cli.1)
    add_custom_command(OUTPUT ${page}.gz DEPENDS ${page}
        COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${page} > ${page}.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
add_custom_target(manuals ALL DEPENDS remi.1.gz remi-cli.1.gz)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME remi)
set(CPACK_PACKAGE_CONTACT "The Remi project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "score keeper for rummy played with real cards")
set(CPACK_PACKAGE_DESCRIPTION "Remi scores Remi 500, with chips and tournaments, and Norwegian Remi.
It keeps every game, and can share the score with the phones in the room.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so dpkg-shlibdeps cannot see them. The last two are for the file dialog that Qt draws
# itself on a desktop that offers none.
set(run_time_packages fonts-roboto-unhinted libqt6sql6-sqlite qt6-qpa-plugins qml6-module-qtqml qml6-module-qtqml-models
    qml6-module-qtqml-workerscript qml6-module-qtquick qml6-module-qtquick-layouts qml6-module-qtquick-templates
    qml6-module-qtquick-window qml6-module-qtquick-dialogs qml6-module-qtquick-controls qml6-module-qt-labs-folderlistmodel)
list(JOIN run_time_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-gtk-platformtheme | qt6-xdgdesktopportal-platformtheme, qt6-wayland, xdg-utils")
include(CPack)
