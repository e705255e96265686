# shellcheck shell=bash disable=SC2154
# The preludes that watched copies of a solution run on. The lint step has ruff read the one in Python.
preludes=src/judge/diagnosis/instrument/dialects
"$tools/python/bin/mypy" --strict --cache-dir "$scratch/mypy" "$preludes/prelude.py"

cppcheck --quiet --error-exitcode=1 --enable=warning,portability --language=c "$preludes/prelude.h"
# A copy uses only the functions that its own variables need.
strict=(-fsyntax-only -Wall -Wextra -Wconversion -Wno-unused-function -Werror)
for compiler in gcc clang; do
    "$compiler" "${strict[@]}" -x c -std=gnu99 "$preludes/prelude.h"
    "$compiler" "${strict[@]}" -x c++ -std=gnu++11 "$preludes/prelude.h"
done

javac --release 8 -Xlint:all,-options -Werror -d "$scratch" "$preludes/MaxtileWatch.java"

cd web || exit
[[ -d node_modules ]] || npm ci --silent
cp "../$preludes/prelude.js" "$scratch/prelude.js"
npx biome check --error-on-warnings --config-path . "$scratch/prelude.js"
npx tsc --ignoreConfig --noEmit --strict --allowJs --checkJs --target es2023 --types node "../$preludes/prelude.js"

# The starter files leave their function empty.
npx biome lint --error-on-warnings --skip=correctness/noUnusedFunctionParameters ../samples/starters
npx tsc --ignoreConfig --noEmit --allowJs --checkJs --strict --moduleDetection force --module nodenext --target es2022 \
    --types node ../samples/starters/*.js
