#!/bin/sh
# Verifies a restricted root, and puts a copy where the web server's group, and nobody else, can read it.
# Usage: deploy.sh site/auditor /srv/proofleaf/auditor www-data
set -eu
root=$1 link=$2 group=$3

proofleaf verify "$root"
mkdir -p "$(dirname "$link")"
copy=$(mktemp -d "$link.XXXXXX")
cp -R "$root/." "$copy"
chgrp -R "$group" "$copy"
chmod -R u=rwX,g=rX,o= "$copy"

# Readers get the old root or the new one, and never a mix.
old=$(readlink "$link" || true)
ln -s "$(basename "$copy")" "$copy.link"
mv -T "$copy.link" "$link"
case $old in
"$(basename "$link")".??????) rm -r "$(dirname "$link")/${old:?}" ;;
esac
