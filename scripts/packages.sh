# shellcheck shell=bash
# Installs Debian packages, or says why it cannot. setup.sh sources it.

say_what_is_needed() {
  echo "Cresset needs a C11 compiler, CMake 3.18, pkg-config, glad 2, SDL 2.0.22, expat 2.4, cglm,"
  echo "libpng, utf8proc, OpenAL, Vorbis, PhysicsFS 3, zlib, minizip and OpenGL 3.3, or later ones."
  echo "Debian 12 and 13 have them."
}

# is_new_enough PACKAGE VERSION. A system that has these two has the rest new enough as well.
is_new_enough() {
  local least
  case $1 in
  libsdl2-dev) least=2.0.22 ;;
  python3-glad) least=2 ;;
  *) return 0 ;;
  esac
  [[ $2 == [0-9]* ]] && printf '%s\n' "$least" "${2#*:}" | sort -C -V
}

is_present() {
  # A copy from elsewhere will do where the system's own is too old. Only glad 2 can merge.
  case $1 in
  libsdl2-dev) pkg-config --exists 'sdl2 >= 2.0.22' 2>/dev/null && return ;;
  python3-glad) [[ $(glad --help 2>&1) == *--merge* ]] && return ;;
  esac
  local state version
  # A package that is installed for two architectures gives two lines.
  while read -r state version; do
    [[ $state == installed ]] && is_new_enough "$1" "$version" && return
  done < <(dpkg-query -W -f "\${db:Status-Status} \${Version}\n" "$1" 2>/dev/null)
  return 1
}

# Fails, naming each one, if apt has only too old a version of any of these packages.
check_versions() {
  local package offered status=0
  for package in "$@"; do
    is_new_enough "$package" "" && continue
    offered=$(LC_ALL=C apt-cache policy "$package" | sed -n 's/^ *Candidate: //p')
    is_new_enough "$package" "$offered" && continue
    echo "The newest $package that apt offers here is ${offered:-(none)}, which will not do."
    status=1
  done
  return "$status"
}

install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say_what_is_needed
    echo "There is no apt here, so nothing is installed. If a step fails, install your system's: $*"
    return
  fi
  local package missing=() as_root=(env)
  for package in "$@"; do
    is_present "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "These packages are missing: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo env)
  "${as_root[@]}" apt-get update -qq ||
    echo "Not every package source could be read. Going on with the others."
  if ! check_versions "${missing[@]}"; then
    say_what_is_needed
    echo "Nothing was installed."
    return 1
  fi
  echo "Installing them."
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-remove --no-install-recommends "${missing[@]}"
} >&2
