# Shared by play, test and .ci/run: what to install, and how to build. Source it; do not run it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/scripts/packages.sh"

build_packages=(
  build-essential cmake pkg-config python3-glad
  libsdl2-dev libcglm-dev libpng-dev libutf8proc-dev libopenal-dev libexpat1-dev zlib1g-dev
  libvorbis-dev libphysfs-dev libminizip-dev
  libgl1 libglx-mesa0 libegl1 libegl-mesa0 libgl1-mesa-dri
)
test_packages=(
  libcmocka-dev libtcod-dev xvfb xdotool x11-xkb-utils xkb-data locales tiled file dpkg-dev
  python3-pil zip unzip vorbis-tools libx11-dev
)

# build FOLDER TARGET [CMAKE OPTIONS]
build() {
  local folder=$root/$1 target=$2
  shift 2
  cmake -S "$root" -B "$folder" --log-level=WARNING "$@" >&2
  cmake --build "$folder" --target "$target" --parallel "$(nproc)" >&2
}
