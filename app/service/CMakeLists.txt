file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(remi_service STATIC ${sources})
target_link_libraries(remi_service PUBLIC remi_database)
target_compile_definitions(remi_service PUBLIC REMI_VERSION="${PROJECT_VERSION}" REMI_ADDRESS="${REMI_ADDRESS}")
remi_target(remi_service)

# A cross build needs the host's own lrelease.
find_program(LRELEASE NAMES lrelease lrelease-qt6 REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS ${QT_HOST_PATH}/bin ${QT_HOST_PATH}/${QT6_INSTALL_BINS} ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}
    PATHS /usr/lib/qt6/bin)
foreach(language en ro nb)
    set(source ${PROJECT_SOURCE_DIR}/translations/remi_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/remi_${language}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND ${LRELEASE} -silent ${source} -qm ${compiled} DEPENDS ${source})
    list(APPEND translations ${compiled})
endforeach()
qt_add_resources(remi_service translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
