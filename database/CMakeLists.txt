file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(remi_database STATIC ${sources})
target_link_libraries(remi_database PUBLIC remi_model PRIVATE Qt6::Sql)
remi_target(remi_database)
