#!/bin/bash
# Installs what is missing from the named sections of packages.txt.
set -euo pipefail

list="$(dirname "${BASH_SOURCE[0]}")/packages.txt"

if ! command -v apt-get >/dev/null; then
    echo "There is no apt-get here: install the equivalents of the packages in $list yourself." >&2
    exit 0
fi

missing=()
for section in "$@"; do
    while read -r package; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done < <(awk -v wanted="[$section]" '/^\[/ { inside = $1 == wanted; next } inside && /^[a-z]/ { print $1 }' "$list")
done
((${#missing[@]})) || exit 0

echo "Installing: ${missing[*]}" >&2
as_root=()
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo here: install these packages as root, then try again." >&2
        exit 1
    fi
    as_root=(sudo)
fi
# One unreachable third-party source must not stop packages that come from Debian.
"${as_root[@]}" apt-get update || echo "Not every package list could be updated; trying anyway." >&2
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}"
