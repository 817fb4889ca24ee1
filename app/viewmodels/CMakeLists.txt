file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
# The model runs no moc of its own, and only QML needs the names of the keys.
list(APPEND sources ${PROJECT_SOURCE_DIR}/model/entry/entrykey.h)
qt_add_library(remi_viewmodels STATIC)
set_target_properties(remi_viewmodels PROPERTIES AUTOMOC ON)
qt_add_qml_module(remi_viewmodels
    URI Remi.ViewModels
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
    SOURCES ${sources}
)
# The generated type registration includes these headers by their bare names.
list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
target_include_directories(remi_viewmodels PRIVATE ${folders})
target_link_libraries(remi_viewmodels PUBLIC remi_display remi_exchange remi_platform Qt6::Quick)
remi_target(remi_viewmodels)
if(REMI_TESTS)
    # This file includes every view model, runs once, and is compiled anew whenever one of their headers changes.
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/remi_viewmodels_qmltyperegistrations.cpp PROPERTIES
        COMPILE_OPTIONS -Og SKIP_PRECOMPILE_HEADERS ON)
endif()
