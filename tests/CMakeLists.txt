find_package(Qt6 REQUIRED COMPONENTS Network Test QuickTest)
find_package(rapidcheck REQUIRED)

add_library(remi_testsupport STATIC support/phone.cpp support/suite.cpp support/table.cpp)
target_link_libraries(remi_testsupport PUBLIC remi_service Qt6::Network Qt6::Sql Qt6::Test rapidcheck)
remi_target(remi_testsupport)

# One program for a layer, since linking is slow, and one CTest test for each of its files.
function(remi_test_program layer)
    cmake_parse_arguments(ARG "" "" "SUITES;SOURCES;LINK" ${ARGN})
    list(TRANSFORM ARG_SUITES REPLACE "(.+)" "${layer}/\\1_test.cpp" OUTPUT_VARIABLE sources)
    if(NOT ARG_SOURCES)
        set(ARG_SOURCES support/main.cpp)
    endif()
    add_executable(test_${layer} ${ARG_SOURCES} ${sources})
    set_target_properties(test_${layer} PROPERTIES AUTOMOC ON)
    target_link_libraries(test_${layer} PRIVATE remi_testsupport ${ARG_LINK})
    remi_target(test_${layer})
    foreach(suite IN LISTS ARG_SUITES)
        add_test(NAME ${layer}.${suite} COMMAND test_${layer} ${suite})
    endforeach()
endfunction()

remi_test_program(model SUITES cards chips corrections doubts draft formats houserules input properties roster search
    sent settle simulation tournament)
remi_test_program(database SUITES opening)
remi_test_program(service SUITES backups durability games language)
remi_test_program(exchange SUITES fixtures mangled roundtrip sheets LINK remi_exchange zip)
remi_test_program(live SUITES guards routes LINK remi_live)
remi_test_program(cli SUITES cards games history serve tournament)
add_dependencies(test_cli remi-cli)
remi_test_program(qml SUITES cards chromium clicks history keyboard language pages safety sharing tournament walk
    SOURCES qml/browser.cpp qml/inspection.cpp qml/main.cpp qml/user.cpp LINK remi_gui Qt6::QuickTest)
add_dependencies(test_qml remi)
