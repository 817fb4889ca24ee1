find_package(Qt6 REQUIRED COMPONENTS Network Test QuickTest)
find_package(rapidcheck REQUIRED)

# The tests' own code takes longer to optimise than to run, so it is compiled as quickly as it can be.
add_compile_options(-O0)
set(CMAKE_UNITY_BUILD ON)

# Qt Test would put the tree's paths on every command line, and another clone would then miss the compiler's cache.
# Only one small file is told where the project lies.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
set_target_properties(Qt6::QuickTest PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_QUICKTEST_LIB)
set_source_files_properties(support/sourcefile.cpp PROPERTIES
    COMPILE_DEFINITIONS REMI_ROOT="${PROJECT_SOURCE_DIR}" SKIP_PRECOMPILE_HEADERS ON)

add_library(remi_testsupport STATIC support/phone.cpp support/sourcefile.cpp support/suite.cpp support/table.cpp)
target_link_libraries(remi_testsupport PUBLIC remi_display Qt6::Network Qt6::Sql Qt6::Test rapidcheck)
target_precompile_headers(remi_testsupport PRIVATE ${REMI_COMMON_HEADERS} <rapidcheck.h> <QtTest/qtestcase.h>)
remi_warnings(remi_testsupport)

# One program for a layer, since linking is slow, and one CTest test for each of its files.
function(remi_test_program layer)
    cmake_parse_arguments(ARG "" "" "SOURCES;LINK" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*_test.cpp)
    list(TRANSFORM sources REPLACE ".*/(.+)_test.cpp" "\\1" OUTPUT_VARIABLE suites)
    if(NOT ARG_SOURCES)
        set(ARG_SOURCES support/main.cpp)
    endif()
    add_executable(test_${layer} ${ARG_SOURCES} ${sources})
    set_target_properties(test_${layer} PROPERTIES AUTOMOC ON)
    target_link_libraries(test_${layer} PRIVATE remi_testsupport ${ARG_LINK})
    target_precompile_headers(test_${layer} REUSE_FROM remi_testsupport)
    remi_warnings(test_${layer})
    foreach(suite IN LISTS suites)
        add_test(NAME ${layer}.${suite} COMMAND test_${layer} ${suite})
    endforeach()
endfunction()

# This one checks the search against brute force, which takes minutes unless it is optimised.
set_source_files_properties(model/cards/search_test.cpp PROPERTIES
    COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

remi_test_program(model)
remi_test_program(database)
remi_test_program(service)
remi_test_program(exchange LINK remi_exchange zip)
remi_test_program(live LINK remi_live)
remi_test_program(viewmodels SOURCES qml/main.cpp LINK remi_viewmodels remi_live)
remi_test_program(cli)
add_dependencies(test_cli remi-cli)
remi_test_program(qml SOURCES qml/sharing/browser.cpp qml/inspection.cpp qml/main.cpp qml/user.cpp LINK remi_gui Qt6::QuickTest
    Qt6::GuiPrivate)
add_dependencies(test_qml remi remi-cli)

# A new tree has no times to go by, and would leave the longest suite to run alone at the end.
set_tests_properties(qml.walk PROPERTIES COST 100)
