# Uses ccache and mold where they are installed. Neither changes what the programs do.

find_program(CCACHE ccache NO_CMAKE_FIND_ROOT_PATH)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT CMAKE_CROSSCOMPILING AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Paths under the project are made relative, so that a clone in another folder hits the same cache. Precompiled
    # headers need the first two kinds of sloppiness. The others let ccache take a header that moc has only just written.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    # A unity build names its files by their whole paths, which __FILE__ would carry into the objects.
    add_compile_options(-fpch-preprocess -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
endif()

# A package is linked by the system's own linker.
if(REMI_TESTS)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold HAS_MOLD)
    add_link_options($<$<BOOL:${HAS_MOLD}>:-fuse-ld=mold>)
endif()
