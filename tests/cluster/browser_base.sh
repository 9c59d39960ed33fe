#!/usr/bin/env bash
# Adds Chromium and ffmpeg to a copy of the base system of .ci/components, since the test cluster has no route out.
set -euo pipefail
base=${TEST_COMPONENTS:?source .ci/components first}/debian-browser
[ -f "$base/.browser" ] && exit
rm -rf "$base"
cp -a "$TEST_COMPONENTS/debian" "$base"
DEBIAN_FRONTEND=noninteractive chroot "$base" sh -c \
  'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium ffmpeg fonts-dejavu-core' >/dev/null
rm -rf "$base"/var/{cache/apt,lib/apt/lists}/* "$base"/usr/share/{doc,locale,man}
touch "$base/.browser"
