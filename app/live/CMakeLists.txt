find_package(Qt6 REQUIRED COMPONENTS Network)

add_library(remi_live STATIC
    addresses.cpp
    board.cpp
    host.cpp
    ownentry.cpp
    pagefiles.cpp
    qrcode.cpp
    room.cpp
)
target_link_libraries(remi_live PUBLIC remi_display PRIVATE Qt6::Network)
remi_target(remi_live)

if(REMI_SHARING)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.73)
    pkg_check_modules(QRCODEGEN REQUIRED IMPORTED_TARGET qrcodegencpp)
    target_sources(remi_live PRIVATE microhttp.cpp)
    target_link_libraries(remi_live PRIVATE PkgConfig::MICROHTTPD PkgConfig::QRCODEGEN)
    set_source_files_properties(qrcode.cpp PROPERTIES COMPILE_DEFINITIONS REMI_SHARING SKIP_PRECOMPILE_HEADERS ON)
else()
    target_sources(remi_live PRIVATE nohttp.cpp)
endif()

file(GLOB page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js)
qt_add_resources(remi_live page PREFIX /page BASE page FILES ${page})
set(icons backspace check chip close club crown diamond heart pencil spade star)
list(TRANSFORM icons REPLACE ".+" "${PROJECT_SOURCE_DIR}/qml/icons/\\0.svg")
qt_add_resources(remi_live page_icons PREFIX /page BASE ${PROJECT_SOURCE_DIR}/qml/icons FILES ${icons})
