if(EMSCRIPTEN)
    set(system browser)
else()
    set(system native)
endif()

# The services decode text, so this part of the seam lies below them.
add_library(remi_codepage STATIC ${system}/codepage.cpp $<$<BOOL:${EMSCRIPTEN}>:browser/page.cpp>)
target_link_libraries(remi_codepage PUBLIC remi_model)
remi_target(remi_codepage)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h ${system}/*.cpp ${system}/*.h)
list(FILTER sources EXCLUDE REGEX "/(code)?page.cpp$")
add_library(remi_platform STATIC ${sources})
set_target_properties(remi_platform PROPERTIES AUTOMOC ON)
target_link_libraries(remi_platform PUBLIC remi_service PRIVATE Qt6::Quick)
remi_target(remi_platform)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(remi_platform PRIVATE Qt6::DBus)
endif()
