add_library(remi_database STATIC
    changelog.cpp
    database.cpp
    gamepatch.cpp
    gamequeries.cpp
    gamestore.cpp
    importstore.cpp
    playerstore.cpp
    rulesstore.cpp
    schema.cpp
    scratchstore.cpp
    sharestore.cpp
)
target_link_libraries(remi_database PUBLIC remi_model PRIVATE Qt6::Sql)
remi_target(remi_database)
