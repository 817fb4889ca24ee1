file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(remi_model STATIC ${sources})
target_link_libraries(remi_model PUBLIC Qt6::Core tl::expected)
remi_target(remi_model)
