# The programs for a browser: Remi, and the bare window that the benchmark compares it with.

function(remi_browser_program name)
    qt_add_executable(${name} ${ARGN})
    remi_target(${name})
    set(glue ${PROJECT_SOURCE_DIR}/app/platform/browser/glue/glue.js)
    # Plugins are linked by name. Qt's own scan would also look for the file dialogs, which a browser does not use.
    set_target_properties(${name} PROPERTIES QT_WASM_EXPORT_NAME makeProgram QT_QML_MODULE_NO_IMPORT_SCAN ON
                                             LINK_DEPENDS ${glue})
    target_link_libraries(${name} PRIVATE remi_platform Qt6::Quick Qt6::qmlplugin Qt6::modelsplugin Qt6::qtquick2plugin
                                          Qt6::quickwindow)
    qt_import_plugins(${name} EXCLUDE_BY_TYPE iconengines imageformats)
    target_link_options(${name} PRIVATE --js-library=${glue} -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
                                        -sEXPORTED_FUNCTIONS=_main,_remiHearPage)
endfunction()

remi_browser_program(remi browser/main.cpp browser/controls.cpp)
target_link_libraries(remi PRIVATE remi_gui Qt6::qtquicktemplates2plugin Qt6::qquicklayoutsplugin)
# libzip's pkg-config file names zlib only for those who ask for a static link.
find_library(ZLIB_LIBRARY z REQUIRED)
target_link_libraries(remi PRIVATE ${ZLIB_LIBRARY})

# A page cannot reach the system's fonts.
find_path(ROBOTO_FOLDER Roboto-Medium.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts/truetype/roboto/unhinted/RobotoTTF)
qt_add_resources(remi fonts PREFIX /remi-fonts BASE ${ROBOTO_FOLDER} OPTIONS --no-compress
    FILES ${ROBOTO_FOLDER}/Roboto-Regular.ttf ${ROBOTO_FOLDER}/Roboto-Medium.ttf ${ROBOTO_FOLDER}/Roboto-Bold.ttf)

remi_browser_program(bare-window ${PROJECT_SOURCE_DIR}/bench/browser/barewindow.cpp)
set_target_properties(bare-window PROPERTIES EXCLUDE_FROM_ALL ON)
qt_import_plugins(bare-window EXCLUDE_BY_TYPE sqldrivers)
