# shellcheck shell=bash
# Sourced by the scripts: installs what is missing, and builds. All chatter goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
PATH=$root/build-tools/chosen:$PATH # see install_tool

say() { echo "gavel: $*" >&2; }
die() {
    say "$@"
    exit 2
}
has() { command -v "$1" >/dev/null; }

core_count() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        die "please run this as root, then try again: $*"
    fi
}

# Prints the package manager and its column in packages.txt.
package_manager() {
    local column=3 manager
    for manager in apt-get dnf pacman brew; do
        if has $manager; then
            echo $manager $column
            return
        fi
        column=$((column + 1))
    done
    echo none 3
}

is_present() {
    case $1 in
    lib:*) pkg-config --exists "${1#lib:}" 2>/dev/null ;;
    header:*) echo "#include <${1#header:}>" | cc -E - >/dev/null 2>&1 ;;
    deb:*) ! has dpkg-query || dpkg-query -Wf '${Status}' "${1#deb:}" 2>/dev/null | grep -q 'ok installed' ;;
    *) has "$1" ;;
    esac
}

# missing_packages COLUMN PURPOSE...
missing_packages() {
    local column=$1 probe package
    shift
    awk -v column="$column" -v wanted=" $* " \
        '!/^#/ && NF && index(wanted, " " $1 " ") && $column != "-" { print $2, $column }' \
        "$root/scripts/lib/packages.txt" | while read -r probe package; do
        is_present "$probe" || echo "$package"
    done | tr , '\n' | sort -u
}

# install_for PURPOSE...: installs whatever packages.txt lists for these purposes and is missing.
install_for() {
    local manager column packages
    read -r manager column <<<"$(package_manager)"
    read -r -a packages <<<"$(missing_packages "$column" "$@" | tr '\n' ' ')"
    [ ${#packages[@]} -gt 0 ] || return 0
    [ "$manager" != none ] || die "please install these (Debian's names): ${packages[*]}"
    say "installing with $manager: ${packages[*]}"
    case $manager in
    apt-get)
        # One unreachable source fails the update, while the others may still have all we need.
        as_root apt-get update -qq || true
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq -y --no-install-recommends "${packages[@]}"
        ;;
    dnf) as_root dnf install -y "${packages[@]}" ;;
    pacman) as_root pacman -S --needed --noconfirm "${packages[@]}" ;;
    brew) brew install "${packages[@]}" ;;
    esac >&2 </dev/null || die "could not install: ${packages[*]}"
}

# configure FOLDER [CMAKE OPTION...]
configure() {
    local folder=$1 generator=Ninja
    shift
    # CMake refuses a cache that was made before the checkout was moved or copied.
    if [ -f "$folder/CMakeCache.txt" ] &&
        ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
        rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles" "$folder/Makefile"
    fi
    [ ! -f "$folder/Makefile" ] || generator="Unix Makefiles"
    cmake -S "$root" -B "$folder" -G "$generator" --log-level=WARNING "$@" >&2 </dev/null
}

# build FOLDER [TARGET...]
build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$(core_count)" ${1:+--target} "$@" >&2 </dev/null
}

# run_tests FOLDER [CTEST OPTION...]
run_tests() {
    local folder=$1
    shift
    ctest --test-dir "$folder" --output-on-failure --no-tests=error --parallel "$(core_count)" "$@"
}

has_recent_node() {
    has node && has npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]
}

# install_tool PACKAGE PROGRAM...: from conda-forge, for what Debian 12 lacks or has too old.
# Only these programs go on the PATH, or the package's own Python would hide the system's.
install_tool() {
    local folder=$root/build-tools manager action=create program
    [ ! -d "$folder/conda-meta" ] || action=install
    manager=$(command -v micromamba || command -v mamba || command -v conda) ||
        die "please install $1, or else micromamba or conda to fetch it"
    say "installing from conda-forge: $1"
    "$manager" $action -q -y -p "$folder" --override-channels -c conda-forge "$1" >&2 </dev/null ||
        die "could not install: $1"
    mkdir -p "$folder/chosen"
    for program in "${@:2}"; do
        ln -sf "../bin/$program" "$folder/chosen/"
    done
    hash -r
}
