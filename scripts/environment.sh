# Sourced by the other scripts: moves to the repository's root and provides what they share.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# What does not come from the system's packages lives here.
cache=${HALFCL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/halfcl}
PATH=$PATH:$HOME/.cargo/bin

least_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# One set of features for all tests, so that they share one build.
test_features=(--locked --features khronos)
longest_tests=(the_device_conforms one_wrong_float_among_all_of_them hard_doubles_and_floats)

need_test_tools() {
    scripts/install-packages build-essential ocl-icd-libopencl1 libmpfr-dev opencl-c-headers
    need_rust
}

# Puts the program and the examples on the PATH, from the build that the tests use.
need_test_build() {
    need_test_tools
    cargo build --quiet "${test_features[@]}" --bins --examples
    local built=${CARGO_TARGET_DIR:-$PWD/target}/debug
    PATH=$built:$built/examples:$PATH
}

# Prints the folder of AMD's device libraries, which the package rocm-device-libs has.
amd_libraries() {
    dirname "$(dpkg -L rocm-device-libs | grep '/ocml.bc$')"
}

# Sets $work to a folder that is removed when the script ends.
need_work_folder() {
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
}

# conda_install NAME PACKAGE...: installs conda-forge's packages under $cache/NAME, once.
conda_install() {
    local prefix=$cache/$1 conda
    [[ -e $prefix/.complete ]] && return
    conda=$(command -v micromamba mamba conda | head -n 1) || true
    [[ $conda ]] || { echo "installing $1 needs micromamba, mamba or conda on the PATH" >&2; return 1; }
    rm -rf "$prefix"
    "$conda" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "${@:2}"
    touch "$prefix/.complete"
}

# pip_install NAME PACKAGE...: installs PyPI's packages in the virtual environment $cache/NAME, once for each list.
pip_install() {
    local prefix=$cache/$1
    [[ $(cat "$prefix/.complete" 2>/dev/null) == "${*:2}" ]] && return
    scripts/install-packages python3-venv
    /usr/bin/python3 -m venv --clear "$prefix"
    "$prefix/bin/pip" install --quiet --no-compile "${@:2}"
    echo "${*:2}" >"$prefix/.complete"
}

# Installs Rust through rustup if there is no cargo that is new enough.
need_rust() {
    local found
    found=$(cargo --version 2>/dev/null | cut -d ' ' -f 2) || true
    printf '%s\n' "$least_rust" "${found:-0}" | sort --version-sort --check=quiet && return
    scripts/install-packages curl ca-certificates
    curl --proto '=https' --silent --show-error --fail https://sh.rustup.rs | sh -s -- -y --no-modify-path
    PATH=$HOME/.cargo/bin:$PATH
}
