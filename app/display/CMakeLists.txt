file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(remi_display STATIC ${sources})
set_target_properties(remi_display PROPERTIES AUTOMOC ON)
target_link_libraries(remi_display PUBLIC remi_service)
set_source_files_properties(row.h PROPERTIES SKIP_AUTOMOC ON)
remi_target(remi_display)
# qmllint learns the rows' fields from these.
qt_extract_metatypes(remi_display)
