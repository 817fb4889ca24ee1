find_package(PkgConfig REQUIRED)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(XLSX REQUIRED IMPORTED_TARGET xlsxwriter)
find_library(CSV_LIBRARY csv REQUIRED)

add_library(remi_exchange STATIC
    archive.cpp
    cells.cpp
    columns.cpp
    delimited.cpp
    exporting.cpp
    importing.cpp
    printout.cpp
    sheetreader.cpp
    sheettotals.cpp
    sheetwriter.cpp
    xlsxreader.cpp
)
target_link_libraries(remi_exchange PUBLIC remi_service PRIVATE Qt6::Gui PkgConfig::ZIP PkgConfig::XLSX ${CSV_LIBRARY})
remi_target(remi_exchange)
