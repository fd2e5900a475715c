# Sourced by the other scripts: finds the tools that they need, and installs those that are missing.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
export UV_PROJECT_ENVIRONMENT="$root/.venv"
# Hard links fail in a folder that OneDrive keeps.
case $root in *OneDrive*) export UV_LINK_MODE=copy ;; esac
# Without its cached bytecode, the command takes twice as long to start.
unset VIRTUAL_ENV PYTHONDONTWRITEBYTECODE

has() { command -v "$1" >/dev/null 2>&1; }

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "$*"
  exit 1
}

# Fails where there is no apt, or no right to use it.
apt_install() {
  has apt-get || return 1
  as_root=''
  if [ "$(id -u)" != 0 ]; then
    has sudo || return 1
    as_root=sudo
  fi
  say "Installing $*..."
  $as_root apt-get update -qq >&2 &&
    $as_root env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq -o DPkg::Lock::Timeout=120 --no-install-recommends "$@" >/dev/null
}

# Sets $uv. A missing uv goes into .tools/, so that nothing changes outside the checkout.
find_uv() {
  for uv in uv "$root/.tools/bin/uv"; do
    "$uv" --version >/dev/null 2>&1 && return
  done
  say "Installing uv in $root/.tools..."
  uv_from_pip || uv_from_venv || uv_from_its_makers || { apt_install python3-venv && uv_from_venv /usr/bin/python3; } ||
    fail "uv could not be installed. Install it (https://docs.astral.sh/uv/), then run this again."
}

uv_from_pip() {
  python3 -m pip --version >/dev/null 2>&1 &&
    PIP_ROOT_USER_ACTION=ignore PIP_DISABLE_PIP_VERSION_CHECK=1 \
      python3 -m pip install --quiet --upgrade --target "$root/.tools" uv >&2
}

uv_from_venv() {
  "${1:-python3}" -m venv "$root/.tools" >/dev/null 2>&1 && "$root/.tools/bin/python" -m pip install --quiet uv >&2
}

uv_from_its_makers() {
  has curl && installer=$(curl -fsSL --connect-timeout 10 https://astral.sh/uv/install.sh) &&
    printf '%s\n' "$installer" | UV_UNMANAGED_INSTALL="$root/.tools/bin" sh >&2
}

# Brings .venv up to date with the lock file, and rebuilds the kernels if they changed.
install_ardoise() {
  [ -x "$root/.venv/bin/ardoise" ] || say "Installing Ardoise. This takes a minute, the first time only..."
  "$uv" sync --quiet --project "$root" --frozen --inexact "$@" </dev/null >&2
}

# As above, with the tools for tests and benchmarks. Here a kernel that does not compile is an error.
install_for_development() {
  has cc || apt_install gcc libc6-dev python3-dev || fail "Install a C compiler, then run this again."
  (
    export ARDOISE_KERNELS=compiled
    install_ardoise --group dev "$@"
  )
}

has_chromium() { has chromium-headless-shell || has chromium || has chromium-browser || has google-chrome; }

has_postgresql() { has initdb || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1; }

# What the tests and benchmarks run besides Python. Without a system Chromium, they use Playwright's own.
install_programs() {
  missing=''
  has npm || missing="$missing nodejs npm"
  has git || missing="$missing git"
  has pdftoppm || missing="$missing poppler-utils"
  has_postgresql || missing="$missing postgresql"
  # Ubuntu has no such package.
  if ! has_chromium && grep -qs '^ID=debian' /etc/os-release; then
    missing="$missing chromium-headless-shell fonts-dejavu-core"
  fi
  # shellcheck disable=SC2086
  [ -z "$missing" ] || apt_install $missing || fail "Install$missing, then run this again."
}

install_browser() { has_chromium || "$root/.venv/bin/playwright" install --with-deps chromium >&2; }

# For the tests marked `full`, which fail without them.
install_other_browsers() {
  missing=''
  [ -n "${ARDOISE_FIREFOX:-}" ] || has firefox-esr || has firefox || missing="$missing firefox-esr"
  if [ "$(uname)" = Linux ]; then
    has WebKitWebDriver || missing="$missing webkit2gtk-driver"
    has xvfb-run && has xauth || missing="$missing xvfb xauth"
  fi
  # shellcheck disable=SC2086
  [ -z "$missing" ] || apt_install $missing || fail "Install$missing, then run this again."
}

install_node_packages() {
  cmp -s "$root/package-lock.json" "$root/node_modules/.installed" && return
  (cd "$root" && npm ci --no-audit --no-fund --loglevel=error >&2 && cp package-lock.json node_modules/.installed)
}
