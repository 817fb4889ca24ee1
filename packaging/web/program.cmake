# Remi as a program for a browser.

qt_add_executable(remi)
file(GLOB sources CONFIGURE_DEPENDS browser/*.cpp)
target_sources(remi PRIVATE ${sources})
remi_target(remi)
set(glue ${PROJECT_SOURCE_DIR}/app/platform/browser/glue/glue.js)
# Plugins are linked by name. Qt's own scan would also look for the file dialogs, which a browser does not use.
set_target_properties(remi PROPERTIES AUTOMOC ON QT_WASM_EXPORT_NAME makeProgram QT_QML_MODULE_NO_IMPORT_SCAN ON
                                      LINK_DEPENDS ${glue})
target_link_libraries(remi PRIVATE remi_gui Qt6::GuiPrivate Qt6::qmlplugin Qt6::modelsplugin Qt6::qtquick2plugin
                                   Qt6::quickwindow Qt6::qtquicktemplates2plugin Qt6::qquicklayoutsplugin)
qt_import_plugins(remi EXCLUDE_BY_TYPE iconengines imageformats)
target_link_options(remi PRIVATE --js-library=${glue} -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
                                 -sEXPORTED_FUNCTIONS=_main,_remiHearPage)
# This layer is large and does no long work, so it is made as small as Qt is.
target_compile_options(remi_viewmodels PRIVATE -Oz)

# A page cannot reach the system's fonts, so it brings the part of each that names and Remi's own texts need.
set(fonts)
function(remi_add_font folder name characters)
    add_custom_command(OUTPUT ${name} DEPENDS /usr/share/fonts/truetype/${folder}/${name}
        COMMAND /usr/bin/pyftsubset /usr/share/fonts/truetype/${folder}/${name} --output-file=${name}
                --unicodes=${characters} --no-hinting --notdef-outline --name-IDs=* VERBATIM)
    set(fonts ${fonts} ${CMAKE_CURRENT_BINARY_DIR}/${name} PARENT_SCOPE)
endfunction()
# These are Latin, Greek and Cyrillic letters, with punctuation, currencies and the signs of arithmetic.
foreach(weight Regular Medium Bold)
    remi_add_font(roboto/unhinted/RobotoTTF Roboto-${weight}.ttf 20-52F,1E00-1FFF,2000-20CF,2100-214F,2200-22FF)
endforeach()
# Qt falls back on this one: for Armenian, Hebrew, Arabic and Georgian, and for suits, stars and faces.
remi_add_font(dejavu DejaVuSans.ttf 530-6FF,10A0-10FF,20A0-20CF,2190-21FF,22EE,2600-27BF,1F300-1F64F,FFFD)
qt_add_resources(remi fonts PREFIX /remi-fonts BASE ${CMAKE_CURRENT_BINARY_DIR} OPTIONS --no-compress FILES ${fonts})
