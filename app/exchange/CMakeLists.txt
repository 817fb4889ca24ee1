add_library(remi_exchange STATIC
    archive.cpp
    cells.cpp
    columns.cpp
    exporting.cpp
    hiddensums.cpp
    importing.cpp
    printout.cpp
    sheetreader.cpp
    sheetsums.cpp
    sheetwriter.cpp
)
target_link_libraries(remi_exchange PUBLIC remi_service PRIVATE Qt6::Gui)
remi_target(remi_exchange)

if(REMI_SPREADSHEETS)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)
    pkg_check_modules(XLSX REQUIRED IMPORTED_TARGET xlsxwriter)
    find_library(CSV_LIBRARY csv REQUIRED)
    target_sources(remi_exchange PRIVATE delimited.cpp xlsxreader.cpp xlsxwriter.cpp)
    target_link_libraries(remi_exchange PRIVATE PkgConfig::ZIP PkgConfig::XLSX ${CSV_LIBRARY})
else()
    target_sources(remi_exchange PRIVATE nospreadsheets.cpp)
endif()
