#!/bin/bash
# Checks a built Debian package without installing it.
set -euo pipefail

package=${1:?Usage: packaging/check_package.sh PACKAGE.deb}
id=io.github.twintrace.TwinTrace
tree=$(mktemp --directory)
trap 'rm -rf "$tree"' EXIT
dpkg-deb --extract "$package" "$tree"
share=$tree/usr/share

desktop-file-validate "$share/applications/$id.desktop"
appstreamcli validate --no-net "$share/metainfo/$id.metainfo.xml"
XDG_DATA_HOME=$share update-mime-database "$share/mime"
grep --quiet --line-regexp --fixed-strings 'application/x-twintrace:*.twintrace' "$share/mime/globs"
lintian --allow-root --fail-on error,warning "$package"

"$(dirname "${BASH_SOURCE[0]}")/check_options.py" "$tree/usr/bin/twintrace"
"$tree/usr/bin/twintrace" compare --demo --export "$tree/demo.pdf" >/dev/null
test -s "$tree/demo.pdf"
