# shellcheck shell=bash
# Sourced after setup.sh by the scripts that cross-compile: builds libraries from Debian's source
# packages. They set `work` and `prefix`, two folders, and `toolchain`, a list of CMake options.
# shellcheck disable=SC2154

# apt with lists of its own, for the sources of the Debian mirrors that this machine already uses.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

# unpack SOURCE_PACKAGE: into $work/SOURCE_PACKAGE, with Debian's patches.
unpack() (
    if [ ! -f "$work/sources.list" ] || [ -z "$(find "$work/lists" -name '*Sources*')" ]; then
        # shellcheck disable=SC2016 # these are apt's fields, not the shell's
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
            sort -u >"$work/sources.list"
        source_apt update
    fi
    rm -rf "${work:?}/$1" "$work/$1"_*
    cd "$work" || exit
    if [ "$1" = qrencode ]; then # its upstream archive is all that the build needs
        source_apt source --tar-only --only-source "$1"
        mkdir "$1"
        tar -xf "$1"_*.orig.tar.* -C "$1" --strip-components=1
    else
        source_apt source --download-only --only-source "$1"
        dpkg-source -q -x "$1"_*.dsc "$1"
    fi
)

# cmake_library SOURCE_PACKAGE [CMAKE OPTION...]
cmake_library() {
    local sources=$work/$1
    shift
    cmake -S "$sources" -B "$sources/out" -G Ninja --log-level=ERROR -Wno-dev "${toolchain[@]}" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF "$@"
    build "$sources/out" install
}

build_library() {
    case $1 in
    utf8proc) cmake_library "$1" ;;
    jansson) cmake_library "$1" -DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON ;;
    *) "$1_library" ;;
    esac
}

# build_libraries SOURCE_PACKAGE...: those not yet built. The script has a function
# PACKAGE_library for each that is not known here.
build_libraries() {
    local library
    mkdir -p "$work/lists/partial" "$work/cache" "$prefix/lib/pkgconfig" "$prefix/include"
    for library in "$@"; do
        if [ ! -f "$work/$library.done" ]; then
            say "building $library; its log is $work/$library.log"
            {
                unpack "$library"
                build_library "$library"
            } >"$work/$library.log" 2>&1
            touch "$work/$library.done"
        fi
    done
    export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
}
