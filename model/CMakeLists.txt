add_library(remi_model STATIC
    chips.cpp
    consequences.cpp
    describe.cpp
    doubts.cpp
    draft.cpp
    entry.cpp
    error.cpp
    evaluate.cpp
    game.cpp
    money.cpp
    names.cpp
    places.cpp
    play.cpp
    presets.cpp
    roster.cpp
    ruleset.cpp
    rulesjson.cpp
    rulestext.cpp
    seating.cpp
    settle.cpp
    setup.cpp
    words.cpp
)
target_link_libraries(remi_model PUBLIC Qt6::Core tl::expected)
remi_target(remi_model)
