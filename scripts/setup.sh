# Shared by play, test and .ci/run: what to install, and how to build. Source it; do not run it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
  build-essential cmake pkg-config python3-glad
  libsdl2-dev libcglm-dev libpng-dev libutf8proc-dev libopenal-dev libexpat1-dev zlib1g-dev
  libgl1 libglx-mesa0 libegl1 libegl-mesa0 libgl1-mesa-dri
)
test_packages=(libcmocka-dev libtcod-dev xvfb xdotool x11-xkb-utils xkb-data locales tiled file dpkg-dev)

install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install your system's: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    # A package that is installed for two architectures gives two lines.
    [[ $(dpkg-query -W -f '${db:Status-Abbrev}\n' "$package" 2>/dev/null) == *ii* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing the missing packages: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build FOLDER TARGET [CMAKE OPTIONS]
build() {
  local folder=$root/$1 target=$2
  shift 2
  cmake -S "$root" -B "$folder" --log-level=WARNING "$@" >&2
  cmake --build "$folder" --target "$target" --parallel "$(nproc)" >&2
}
