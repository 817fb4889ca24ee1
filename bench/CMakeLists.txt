qt_add_executable(bare-window barewindow.cpp)
set_target_properties(bare-window PROPERTIES AUTOMOC ON)
qt_add_qml_module(bare-window URI Bare VERSION 1.0 RESOURCE_PREFIX /qt/qml QML_FILES Bare.qml)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/bare-window_qmltyperegistrations.cpp
    ${CMAKE_CURRENT_BINARY_DIR}/.rcc/qmlcache/bare-window_Bare_qml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(bare-window PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bare-window PRIVATE Qt6::Quick)

add_executable(remi-bench books.cpp cards.cpp chart.cpp history.cpp main.cpp measure.cpp phones.cpp saving.cpp startup.cpp
    tournament.cpp)
target_link_libraries(remi-bench PRIVATE remi_gui Qt6::Network Qt6::Sql)
remi_target(remi-bench)
add_dependencies(remi-bench bare-window remi remi-cli)
