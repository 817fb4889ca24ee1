# shellcheck shell=bash
# Builds what the browser build needs into a cache: Emscripten and the C libraries. qt.sh adds Qt.
# Each step leaves a stamp, and Ninja keeps its objects, so a stopped run goes on where it was.

cache=${REMI_WEB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/remi/web}
tools=$cache/tools
jobs=$(getconf _NPROCESSORS_ONLN)

# Debian's copies of the makers' source archives: the path in its pool, and the SHA-256.
declare -A archives=(
    [qtbase]="q/qt6-base/qt6-base_6.8.2+dfsg.orig.tar.xz e0dddfea4dabb8ae4ad9224d674bef21cd101a6a5126fe988e3af69b251260b8"
    [qtdeclarative]="q/qt6-declarative/qt6-declarative_6.8.2+dfsg.orig.tar.xz 1a1ba5ca63ce147ccf172736173af23d6fac4dc1bfdc5eb8fd61f1a5bde8c47a"
    [qtsvg]="q/qt6-svg/qt6-svg_6.8.2.orig.tar.xz aa2579f21ca66d19cbcf31d87e9067e07932635d36869c8239d4decd0a9dc1fa"
    [sqlite]="s/sqlite3/sqlite3_3.46.1.orig.tar.xz d0cdd2ece271b29e7ce18095745d892517ee26d0f270065b3a25c2e9eb11639c"
    [libcsv]="libc/libcsv/libcsv_3.0.3+dfsg.orig.tar.gz 06fddfaca720a4be7603bad63eb1833bca5b6c5a69b42b1c518a02cda2a73aef"
    [libzip]="libz/libzip/libzip_1.11.3.orig.tar.xz 9509d878ba788271c8b5abca9cfde1720f075335686237b7e9a9e7210fe67c1b"
    [qrcodegen]="q/qr-code-generator/qr-code-generator_1.8.0.orig.tar.gz 2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60"
    [zlib]="z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz 60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb"
)
# The scanner comes ready built, from its makers' package on npm: the version, and the SHA-256.
scanner="3.1.9 4f273385f024311f47ea4a183a13fc1fef21fac6fdca975c783353e6514fcb3c"

# Runs a function unless it has run to its end before.
once() {
    local stamp=$cache/done/$*
    [[ -e $stamp ]] && return
    echo "== $*"
    "$@"
    mkdir -p "$cache/done"
    touch "$stamp"
}

unpack() {
    local path sum file mirror
    read -r path sum <<<"${archives[$1]}"
    file=$cache/downloads/${path##*/}
    if ! sha256sum --check --status <<<"$sum  $file" 2>/dev/null; then
        # shellcheck disable=SC2016 # It is apt that expands $(REPO_URI).
        mirror=${REMI_DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
        : "${mirror:?apt knows no Debian mirror. Name one in REMI_DEBIAN_MIRROR.}"
        curl --fail --location --create-dirs --output "$file" "${mirror%/}/pool/main/$path"
        sha256sum --check <<<"$sum  $file"
    fi
    rm -rf "${cache:?}/sources/$1"
    mkdir -p "$cache/sources/$1"
    tar --extract --file "$file" --strip-components=1 --directory "$cache/sources/$1"
}

install_tools() {
    micromamba create --yes --prefix "$tools" --channel conda-forge --override-channels emscripten=3.1.58 qt6-main=6.8.2
}

# Qt looks for Emscripten in the layout of its SDK, which conda-forge's package does not have.
use_own_emscripten() {
    once install_tools
    export EMSDK=$cache/emsdk
    mkdir -p "$EMSDK"
    ln -sfn "$tools/lib/emscripten-3.1.58" "$EMSDK/emscripten"
    echo "EMSCRIPTEN_ROOT = emsdk_path + '/emscripten'" >"$EMSDK/.emscripten"
    export PATH=$EMSDK/emscripten:$PATH
}

build_and_install() {
    cmake --build "$cache/trees/$1" --parallel "$jobs"
    cmake --install "$cache/trees/$1" >/dev/null
    rm -rf "${cache:?}/trees/$1"
}

build_library() {
    local name=$1
    shift
    unpack "$name"
    emcmake cmake -S "$cache/sources/$name" -B "$cache/trees/$name" -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel \
        -DCMAKE_{INSTALL_PREFIX,FIND_ROOT_PATH}="$cache/libraries" -DBUILD_SHARED_LIBS=OFF "$@" >/dev/null
    build_and_install "$name"
}

# These two have build systems that do not know Emscripten, and each is a few plain C files.
build_plain_library() {
    local name=$1 archive=$2
    shift 2
    unpack "$name"
    # The linker would take the main() of a library's own test in place of Remi's.
    rm -f "$cache/sources/$name"/test_*.c
    (cd "$cache/sources/$name" && emcc -Os -w -DHAVE_UNISTD_H -c ./*.c && install -D -t "$cache/libraries/include" "$@" &&
        mkdir -p "$cache/libraries/lib" && emar rcs "$cache/libraries/lib/$archive" ./*.o)
}

build_zlib() { build_plain_library zlib libz.a zlib.h zconf.h; }
build_libcsv() { build_plain_library libcsv libcsv.a csv.h; }
build_libzip() {
    build_library libzip -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,BZIP2,LZMA,ZSTD}=OFF -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF
}

build_qrcodegen() {
    local to=$cache/libraries
    unpack qrcodegen
    (cd "$cache/sources/qrcodegen/cpp" && em++ -Oz -flto -fwasm-exceptions -DNDEBUG -c qrcodegen.cpp &&
        install -D -t "$to/include" qrcodegen.hpp && emar rcs "$to/lib/libqrcodegencpp.a" qrcodegen.o)
    printf '%s\n' "Name: qrcodegencpp" "Description: QR codes" "Version: 1.8.0" "Libs: -L$to/lib -lqrcodegencpp" \
        "Cflags: -I$to/include" >"$to/lib/pkgconfig/qrcodegencpp.pc"
}

fetch_scanner() {
    local file=$cache/downloads/zxing-wasm-$1.tgz
    command -v npm >/dev/null || scripts/packages npm
    npm pack --silent --pack-destination "$cache/downloads" "zxing-wasm@$1"
    sha256sum --check <<<"$2  $file"
    rm -rf "${cache:?}/sources/scanner"
    mkdir -p "$cache/sources/scanner"
    tar --extract --file "$file" --strip-components=1 --directory "$cache/sources/scanner"
}

build_libraries() {
    once build_zlib
    once build_libcsv
    once build_libzip
    once build_qrcodegen
    once fetch_scanner "${scanner% *}" "${scanner#* }"
    # The system's other headers must stay out of sight, so this one is copied to a folder of its own.
    cp --recursive --update /usr/include/tl "$cache/libraries/include"
    install -D -p -t "$cache/libraries/share/cmake/tl-expected" /usr/share/cmake/tl-expected/*
}
