# shellcheck shell=bash
# Fetches the sources of the libraries for a build for another system. Source it after setup.sh.

# shellcheck disable=SC2034 # The scripts that source this use it.
source_packages=(libsdl2 zlib libpng1.6 expat utf8proc libogg libvorbis)

# fetch_sources FOLDER SUITE PACKAGE...: unpacks each of Debian's source packages as FOLDER/PACKAGE.
# apt gets a list and a state of its own, so the system's are left alone and root is not needed.
fetch_sources() {
  local folder=$1 suite=$2 package missing=()
  shift 2
  for package in "$@"; do
    [[ -d $folder/$package ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. Unpack the source of each of these libraries into a folder of its"
    echo "name in $folder, and run this again: ${missing[*]}"
    return 1
  fi
  install_packages dpkg-dev debian-archive-keyring
  echo "Fetching the sources of ${missing[*]}."
  local state=$folder/apt-$suite
  rm -rf "$state"
  mkdir -p "$state/lists/partial" "$state/cache"
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
    "${DEBIAN_MIRROR:-http://deb.debian.org/debian} $suite main" >"$state/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  for package in "${missing[@]}"; do
    mkdir "$state/$package"
    (cd "$state/$package" && "${apt[@]}" source --download-only "$package" >/dev/null &&
      dpkg-source -q --no-check -x ./*.dsc unpacked >/dev/null)
    mv "$state/$package/unpacked" "$folder/$package"
  done
  rm -rf "$state"
} >&2

# Installs what web/package-lock.json names, unless that has been done since it last changed.
install_page_libraries() {
  # shellcheck disable=SC2154 # setup.sh sets the root.
  local page=$root/web
  [[ $page/node_modules/.package-lock.json -nt $page/package-lock.json ]] ||
    npm ci --silent --no-audit --no-fund --prefix "$page"
} >&2

# copy_licences SOURCES FOLDER PACKAGE...: Debian's file for each has its terms and its authors.
copy_licences() {
  local sources=$1 folder=$2 package
  shift 2
  mkdir -p "$folder"
  for package in "$@"; do
    cp "$sources/$package/debian/copyright" "$folder/$package.txt"
  done
  cp /usr/share/doc/libcglm-dev/copyright "$folder/cglm.txt"
}
