add_library(remi_rows STATIC
    gamerows.cpp
    paymentrows.cpp
    sheetrows.cpp
    tallyrows.cpp
    tournamentrows.cpp
)
target_link_libraries(remi_rows PUBLIC remi_service)
remi_target(remi_rows)
