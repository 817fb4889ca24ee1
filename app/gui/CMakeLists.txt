add_library(remi_gui STATIC iconprovider.cpp qrprovider.cpp screenkeeper.cpp shell.cpp)
target_link_libraries(remi_gui PUBLIC remi_qml remi_qmlplugin remi_viewmodelsplugin PRIVATE Qt6::Svg)
remi_target(remi_gui)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(remi_gui PRIVATE Qt6::DBus)
endif()

qt_add_executable(remi main.cpp)
target_link_libraries(remi PRIVATE remi_gui)
remi_target(remi)
