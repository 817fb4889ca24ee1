add_executable(remi-cli
    arguments.cpp
    cardcommands.cpp
    gamecommands.cpp
    gamejson.cpp
    gametext.cpp
    listcommands.cpp
    main.cpp
    roundcommands.cpp
    texttable.cpp
    tournamentcommands.cpp
    tournamentreply.cpp
)
target_link_libraries(remi-cli PRIVATE remi_service)
remi_target(remi-cli)
