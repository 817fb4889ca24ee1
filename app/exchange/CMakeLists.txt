find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(QRCODEGEN REQUIRED IMPORTED_TARGET qrcodegencpp)

add_library(remi_exchange STATIC
    archivedgame.cpp
    archivefields.cpp
    archivereader.cpp
    archivewriter.cpp
    blockreader.cpp
    blocks.cpp
    cells.cpp
    columns.cpp
    columnsigns.cpp
    eveningpicture.cpp
    exporting.cpp
    grid.cpp
    hiddensums.cpp
    importing.cpp
    jsonpieces.cpp
    leagueexport.cpp
    link.cpp
    ownsheet.cpp
    painting.cpp
    plaintable.cpp
    printout.cpp
    qrcode.cpp
    reading.cpp
    resultpicture.cpp
    sheetgames.cpp
    sheetparting.cpp
    sheetpreview.cpp
    sheetreader.cpp
    sheetsums.cpp
    sheetwriter.cpp
    standings.cpp
    suggestion.cpp
)
target_link_libraries(remi_exchange PUBLIC remi_display PRIVATE Qt6::Gui ZLIB::ZLIB PkgConfig::QRCODEGEN)
remi_target(remi_exchange)
qt_add_resources(remi_exchange link PREFIX /link FILES linkwords.txt)

if(REMI_SPREADSHEETS)
    pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)
    find_library(CSV_LIBRARY csv REQUIRED)
    target_sources(remi_exchange PRIVATE delimited.cpp xlsxpackage.cpp xlsxreader.cpp xlsxwriter.cpp)
    target_link_libraries(remi_exchange PRIVATE PkgConfig::ZIP ${CSV_LIBRARY})
else()
    target_sources(remi_exchange PRIVATE nospreadsheets.cpp)
endif()
