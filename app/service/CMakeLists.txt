add_library(remi_service STATIC
    demo.cpp
    files.cpp
    games.cpp
    language.cpp
    rulesets.cpp
    scratch.cpp
    settling.cpp
    store.cpp
)
target_link_libraries(remi_service PUBLIC remi_database)
target_compile_definitions(remi_service PUBLIC REMI_VERSION="${PROJECT_VERSION}")
remi_target(remi_service)
