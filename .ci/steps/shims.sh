# shellcheck shell=bash disable=SC2154
# Lints and type-checks the shims, and the solutions that test them.
debian clang default-jdk-headless libc++-dev libc++abi-dev python3-venv
kit=$tools/shims
[[ -x $kit/bin/pip ]] || python3 -m venv "$kit"
"$kit/bin/pip" install -q mypy==2.5.0 "$(grep ^ruff .ci/requirements.txt)"
npm install --silent --no-save --prefix "$kit" @biomejs/biome@2.6.11 typescript@7.1.2 @types/node@20.19.0
PATH=$kit/bin:$kit/node_modules/.bin:$PATH
samples=tests/data/runner

ruff check --no-cache shims $samples
ruff format --no-cache --check --line-length 120 shims $samples
mypy --strict --cache-dir "$scratch" shims/*.py
biome format --indent-style=space --line-width=120 shims/*.cjs $samples/*.js
# The `node:` prefix would shut out old versions.
biome lint --error-on-warnings --skip=style/useNodejsImportProtocol shims/*.cjs $samples/*.js
tsc --noEmit --allowJs --checkJs --strict --target es2022 --module node16 \
    --typeRoots "$kit/node_modules/@types" --types node shims/*.cjs
javac --release 8 -Xlint:all,-options -Werror -d "$scratch" shims/*.java $samples/*.java
clang --target=x86_64-w64-mingw32 -Wall -Wextra -Werror -fsyntax-only shims/quiet.c
clang -Wall -Wextra -Werror -fsyntax-only shims/bounds.c
for standard in 11 17 20; do
    clang++ -std=gnu++$standard -stdlib=libc++ -Wall -Wextra -Werror -fsyntax-only \
        -include shims/bits/stdc++.h -x c++ /dev/null
done
