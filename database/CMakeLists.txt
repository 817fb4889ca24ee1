add_library(remi_database STATIC
    changelog.cpp
    database.cpp
    gamepatch.cpp
    gamequeries.cpp
    gamestore.cpp
    importstore.cpp
    leaguestore.cpp
    ledgerstore.cpp
    mergestore.cpp
    pendingfile.cpp
    playersformat.cpp
    playerstore.cpp
    replacing.cpp
    rulesstore.cpp
    schema.cpp
    scratchstore.cpp
    search.cpp
    sharestore.cpp
    snapshot.cpp
)
target_link_libraries(remi_database PUBLIC remi_model PRIVATE Qt6::Sql)
remi_target(remi_database)
