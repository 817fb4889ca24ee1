file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
if(Qt6_VERSION VERSION_LESS 6.9)
    list(REMOVE_ITEM qml_files compat/sound/Slot.qml)
else()
    list(REMOVE_ITEM qml_files compat/Slot.qml)
endif()
file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)
set_source_files_properties(Notices.qml Theme.qml Taps.qml Words.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

# A browser runs the bytecode of the very Qt that compiled it, and need not download the text beside it.
if(EMSCRIPTEN)
    set_source_files_properties(${qml_files} PROPERTIES QT_DISCARD_FILE_CONTENTS TRUE)
endif()

if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()

qt_add_library(remi_qml STATIC)
# The bindings do next to no work. Compiled to C++ they take longer to build, and on Qt 6.4 the app then fails to start.
set_target_properties(remi_qml PROPERTIES AUTOMOC ON QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
qt_add_qml_module(remi_qml
    URI Remi
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick Remi.ViewModels
    QML_FILES ${qml_files}
    SOURCES compat/layoutmender.cpp compat/layoutmender.h
    RESOURCES ${icons}
)
# The generated type registration includes the header by its bare name.
target_include_directories(remi_qml PRIVATE compat)
remi_warnings(remi_qml)
target_link_libraries(remi_qml PUBLIC remi_viewmodels Qt6::Quick)
target_precompile_headers(remi_qml PRIVATE <QtQml/qqmlprivate.h>)
