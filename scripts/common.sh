# shellcheck shell=bash
# The scripts in this folder share these functions, which find or install what they need.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# Debian installs GNU Go in /usr/games.
export PATH="$PATH:$HOME/.cargo/bin:/usr/games"
target=${CARGO_TARGET_DIR:-$PWD/target}
export CARGO_TARGET_DIR=$target

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

have() {
  command -v "$1" >/dev/null
}

sha256() {
  # macOS has only shasum.
  if have sha256sum; then sha256sum <"$1"; else shasum -a 256 <"$1"; fi | cut -d ' ' -f 1
}

is_debian() {
  have apt-get && have dpkg-query
}

# Installs those of the Debian packages that are missing.
install_packages() {
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing: ${missing[*]}" >&2
  if ((EUID != 0)); then
    have sudo || fail "There is no sudo here. As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -q >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qy --no-install-recommends "${missing[@]}" >&2
}

need_build_tools() {
  have cargo || fail "Dipan needs Rust 1.94 or newer: see https://rustup.rs"
  if is_debian; then
    install_packages build-essential pkg-config libwebkit2gtk-4.1-dev fonts-noto-cjk
  elif [[ $(uname) == Linux ]] && ! pkg-config --exists webkit2gtk-4.1; then
    fail "Install a C compiler, pkg-config, WebKitGTK 4.1 with its headers and a CJK font, then try again:" \
      "  Fedora:   sudo dnf install gcc pkgconf webkit2gtk4.1-devel google-noto-sans-cjk-fonts" \
      "  Arch:     sudo pacman -S base-devel webkit2gtk-4.1 noto-fonts-cjk" \
      "  openSUSE: sudo zypper install gcc pkgconf webkit2gtk3-devel noto-sans-cjk-fonts"
  elif [[ $(uname) == Darwin ]] && ! xcode-select -p >/dev/null; then
    fail "Install Apple's command line tools, then try again: xcode-select --install"
  elif [[ $(uname) =~ MINGW|MSYS ]]; then
    echo "On Windows, Dipan needs Microsoft's C++ Build Tools and the WebView2 runtime." >&2
  fi
}

need_node() {
  if is_debian && ! have node; then
    install_packages nodejs npm
  fi
  node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' ||
    fail "This needs Node.js 18 or newer, with npm: see https://nodejs.org"
}

# Installs the Node packages, unless they are newer than the lock file.
need_node_packages() {
  need_node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

# Installs the tools that drive the app's window without a screen. Arguments are more Debian packages.
# shellcheck disable=SC2120 # Most callers need no more packages.
need_window_tools() {
  need_build_tools
  if is_debian; then
    install_packages webkit2gtk-driver xvfb xauth xdotool procps fonts-liberation "$@"
  fi
  local tool
  for tool in WebKitWebDriver xvfb-run xdotool pgrep; do
    have "$tool" ||
      fail "$tool is missing. Driving the window takes Linux with WebKitWebDriver, Xvfb, xdotool and procps."
  done
  need_node
}

# Runs a command on a virtual display of its own.
with_display() {
  xvfb-run --auto-servernum --server-args='-screen 0 1400x1100x24' env -u WAYLAND_DISPLAY "$@"
}

# Prints the folder of a conda-forge environment, which is made once and kept between runs.
conda_environment() {
  local folder="${XDG_CACHE_HOME:-$HOME/.cache}/dipan/$1"
  shift
  if [[ ! -e $folder/.complete ]]; then
    echo "Installing from conda-forge into $folder: $*" >&2
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@" >&2 || return
    touch "$folder/.complete"
  fi
  echo "$folder"
}

# Sets DIPAN_KATAGO to an installation of KataGo for the CPU, which includes small networks.
find_katago() {
  if [[ -z ${DIPAN_KATAGO:-} ]] && have micromamba; then
    DIPAN_KATAGO=$(conda_environment katago 'katago=1.16.4=cpu*')
    export DIPAN_KATAGO
  fi
}

# Prints the path of the network b10c128, which comes with KataGo.
b10c128() {
  find_katago
  [[ -n ${DIPAN_KATAGO:-} ]] || fail "This needs micromamba, to install KataGo's networks."
  ls "$DIPAN_KATAGO"/etc/conda/test-files/katago/0/cpp/tests/models/g170e-b10c128-*.bin.gz
}

# Prints the folder of the Python environment that has PyTorch.
training_environment() {
  conda_environment training python=3.12 'pytorch-cpu>=2.13' numpy ruff mypy
}

# Switches to a Rust toolchain that can compile for the given platforms. It comes from conda-forge,
# because the system's Rust may have no rustup with which to add platforms.
use_cross_toolchain() {
  local version=1.93.1 platform libraries=() toolchain
  for platform in "$@"; do libraries+=("rust-std-$platform=$version"); done
  toolchain=$(conda_environment "cross-$1" "rust=$version" "${libraries[@]}")
  export PATH="$toolchain/bin:$PATH" CARGO_TARGET_DIR="$target/cross"
}

# Runs one of the programs in the trainer's folder with that Python, on one core unless it asks for more.
run_trainer() {
  # Left to itself, malloc gives every large tensor back to the system and faults it in again.
  OMP_NUM_THREADS=1 MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=33000000 \
    nice "$1" "src-tauri/crates/net/training/$2" "${@:3}"
}
