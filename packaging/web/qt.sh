# shellcheck shell=bash disable=SC2154 # toolchain.sh sets the variables.
# Builds a Qt for WebAssembly that has Remi's patches, and little that Remi does not use.

patches=$PWD/packaging/web/patches

# Debian takes SQLite out of Qt's archive, so it is put back from SQLite's own.
add_sqlite_to_qt() {
    unpack sqlite
    (cd "$cache/sources/sqlite" && ./configure --disable-tcl >/dev/null && make sqlite3.c >/dev/null)
    install -D -t "$cache/sources/qtbase/src/3rdparty/sqlite" "$cache"/sources/sqlite/sqlite3.[ch]
}

prepare_qtbase() {
    local plugins=$cache/sources/qtbase/src/plugins file
    unpack qtbase
    add_sqlite_to_qt
    for file in "$patches"/*.patch; do patch --directory "$cache/sources/qtbase" --strip 1 --input "$file"; done
    # Remi brings its own fonts, and searches with neither a full-text nor a spatial index.
    sed -i '/^qt_internal_add_resource(.*"wasmfonts"/,/^)/d' "$plugins/platforms/wasm/CMakeLists.txt"
    sed -i -E '/SQLITE_ENABLE_(FTS|GEOPOLY|RTREE)/d' "$plugins/sqldrivers/sqlite/CMakeLists.txt"
}

prepare_qtdeclarative() {
    local sources=$cache/sources/qtdeclarative/src
    unpack qtdeclarative
    # Remi draws its own controls on Qt Quick Templates. Qt has no switch to leave out the modules above those.
    local unused='core|qmllocalstorage|effects|quick(shapes|vectorimage|controlsimpl|controls|dialogs|nativestyle)|labs|qmlcompiler|qmldom|plugins|assets'
    sed -i -E "/add_subdirectory\(($unused)\)/d" "$sources/CMakeLists.txt"
    # A type that QML cannot name is not registered at every start, and the linker then leaves it out.
    local used='abstractbutton|applicationwindow|control|label|overlay|popup|scrollbar|slider|stackview|textarea|textfield'
    find "$sources/quicktemplates" -regextype egrep -name '*_p.h' -not -regex ".*/qquick($used)_p.h" \
        -exec sed -i /QML_NAMED_ELEMENT/d {} +
    sed -i /QML_NAMED_ELEMENT/d "$sources"/quick/items/qquick{multipointtoucharea,pincharea,borderimage,windowcontainer}_p.h \
        "$sources"/quick/util/qquick{animator,animationcontroller,smoothedanimation,springanimation,fontloader}_p.h \
        "$sources"/quick/handlers/qquick{pinch,point,wheel}handler_p.h
    # Remi draws no curves with shaders, and a browser takes the other shaders in one language, for one eye.
    sed -i -e '/^qt_internal_add_shaders(Quick "scenegraph_curve/,/^)/d' \
        -e 's/^    MULTIVIEW$/    NOHLSL NOMSL GLSL 100es/' "$sources/quick/CMakeLists.txt"
}

configure_qtbase() {
    mkdir -p "$cache/trees/qtbase"
    (cd "$cache/trees/qtbase" && "$cache/sources/qtbase/configure" -prefix "$cache/qt" -qt-host-path "$tools" \
        -platform wasm-emscripten -release -optimize-size -unity-build -feature-wasm-exceptions -sql-sqlite -qt-sqlite \
        -no-widgets -no-dbus -no-libjpeg -no-gif -no-ico -no-sbom -no-warnings-are-errors \
        -no-feature-{network,testlib,printsupport,xml,concurrent,sqlmodel,textmarkdownreader,textmarkdownwriter,textodfwriter} \
        -no-feature-{texthtmlparser,cssparser,mimetype,jalalicalendar,islamiccivilcalendar,hijricalendar,sessionmanager} \
        -no-feature-{raster-64bit,raster-fp,imageformat_bmp,imageformat_ppm,imageformat_xbm,movie,picture} \
        -no-feature-{filesystemmodel,standarditemmodel,undocommand,systemtrayicon} \
        -- -DCMAKE_{C,CXX}_FLAGS=-flto -DQT_HOST_PATH_CMAKE_DIR="$tools/lib/cmake")
}

configure_module() {
    local name=$1
    shift
    "$cache/qt/bin/qt-cmake" -S "$cache/sources/$name" -B "$cache/trees/$name" -G Ninja \
        -DQT_GENERATE_SBOM=OFF -DCMAKE_{C,CXX}_FLAGS=-flto "$@"
}

configure_qtdeclarative() {
    configure_module qtdeclarative -DFEATURE_qml_{debug,profiler,preview,xmllistmodel,table_model,list_model}=OFF \
        -DFEATURE_quick_{particles,designer,canvas,sprite,animatedimage,flipable,pathview,path}=OFF \
        -DFEATURE_quick_{tableview,treeview,shadereffect,draganddrop}=OFF -DFEATURE_quicktemplates2_calendar=OFF
}

# A Qt that was built from another recipe or other patches is thrown away, with the program that was linked to it.
drop_outdated_qt() {
    local recipe
    recipe=$cache/done/qt-$(cat packaging/web/qt.sh "$patches"/*.patch | sha256sum | cut -c 1-12)
    [[ -e $recipe ]] || rm -rf "$cache"/done/*qt* "$cache"/trees/qt* "$cache/qt"
    [[ -e $recipe ]] || touch "$recipe"
    [[ build/web-tree/CMakeCache.txt -nt $recipe ]] || rm -rf build/web-tree
}

build_qt() {
    drop_outdated_qt
    once prepare_qtbase
    once configure_qtbase
    once build_and_install qtbase
    once unpack qtsvg
    once configure_module qtsvg
    once build_and_install qtsvg
    once prepare_qtdeclarative
    once configure_qtdeclarative
    once build_and_install qtdeclarative
}
