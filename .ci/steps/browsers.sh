# shellcheck shell=bash disable=SC2154
# The site in Firefox and WebKit, as the step `web` has built it.
debian firefox-esr webkit2gtk-driver xauth xvfb
npm run --silent --prefix web test-engines
