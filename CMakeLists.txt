cmake_minimum_required(VERSION 3.22)
project(Remi VERSION 1.0.0 DESCRIPTION "The score keeper for a real card table" LANGUAGES CXX)

option(REMI_TESTS "Build the tests and the benchmark" ON)
option(REMI_SHARING "Share a game with phones; needs libmicrohttpd and qrcodegen" ON)
option(REMI_WERROR "Treat compiler warnings as errors" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Gui Qml Quick Svg)
find_package(tl-expected REQUIRED)

include(cmake/RemiTarget.cmake)

add_subdirectory(model)
add_subdirectory(database)
add_subdirectory(app/service)
add_subdirectory(app/exchange)
add_subdirectory(app/rows)
add_subdirectory(app/live)
add_subdirectory(app/cli)
add_subdirectory(app/viewmodels)
add_subdirectory(qml)
add_subdirectory(app/gui)

if(REMI_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
