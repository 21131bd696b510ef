# Shared by the entry scripts: installs missing packages and builds. All of it talks on standard error,
# so that the program's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)

build_packages=(g++ make cmake libcadical-dev libcli11-dev libfmt-dev libicu-dev libpugixml-dev
    nlohmann-json3-dev libboost-iostreams-dev libcairo2-dev fonts-dejavu-core)
test_programs=(cadical minisat picosat cryptominisat graphviz qqwing gnuplot-nox parallel minizinc flatzinc xz-utils
    bzip2 poppler-utils chromium procps)

in_conda_environment() {
    [[ -n ${CONDA_PREFIX:-} && -e $CONDA_PREFIX/include/cadical.hpp ]]
}

if in_conda_environment; then
    preset=${PUZZLESAT_PRESET:-conda}
else
    preset=${PUZZLESAT_PRESET:-release}
fi
build_dir=$root/build/$preset
if [[ $preset == sanitize ]]; then build_packages+=(clang-16 libclang-rt-16-dev llvm-16); fi

# Installs whichever of these Debian packages are missing. Elsewhere, CMake names what it cannot find.
# Returns 2 if that fails.
install_packages() {
    if ! command -v apt-get >/dev/null; then return; fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then return; fi

    echo "Installing missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then as_root=(sudo); fi
    # One broken package source is no reason to give up on the others.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2 && return
    echo "They could not be installed. Without root or sudo, use environment.yml; the README says how." >&2
    return 2
}

# The same for libraries and build tools, unless a conda environment supplies them.
install_libraries() {
    if ! in_conda_environment; then install_packages "${build_packages[@]}" "$@"; fi
}

# Prints the path of a program that makes conda environments. Returns 2 if there is none.
find_conda() {
    command -v micromamba || command -v mamba || command -v conda || {
        echo "This needs micromamba, mamba or conda on the PATH." >&2
        return 2
    }
}

# build TARGET [CMAKE_OPTION...]: quiet unless it fails. Runs that start together take turns.
build() {
    local target=$1 log=$build_dir/build.log
    shift
    mkdir -p "$build_dir"
    (
        if command -v flock >/dev/null; then flock 9; fi
        [[ -x $build_dir/$target ]] || echo "Building $target in build/$preset; the first time takes a few minutes." >&2
        {
            if (($# > 0)) || [[ ! -e $build_dir/Makefile && ! -e $build_dir/build.ninja ]]; then
                cmake -S "$root" --preset "$preset" -DBUILD_TESTING=OFF "$@"
            fi && cmake --build "$build_dir" --target "$target" --parallel "$jobs"
        } </dev/null >"$log" 2>&1 || {
            cat "$log" >&2
            exit 2
        }
    ) 9>"$build_dir/build.lock"
}
