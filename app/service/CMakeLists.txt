add_library(remi_service STATIC
    backups.cpp
    demo.cpp
    files.cpp
    games.cpp
    imports.cpp
    language.cpp
    players.cpp
    rulesets.cpp
    scratch.cpp
    settling.cpp
    sharing.cpp
    store.cpp
)
target_link_libraries(remi_service PUBLIC remi_database)
target_compile_definitions(remi_service PUBLIC REMI_VERSION="${PROJECT_VERSION}")
remi_target(remi_service)
