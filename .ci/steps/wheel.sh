# shellcheck shell=bash disable=SC2154
python=$tools/python/bin/python
conda actionlint actionlint
"$tools/actionlint/bin/actionlint" .github/workflows/*.yml
"$python" -m ruff format --no-cache --check python scripts
for platform in linux win32; do
    "$python" -m mypy --cache-dir "$scratch/mypy" --platform $platform
done

"$python" scripts/dist.py --out "$scratch/dist"
MAXTILE_DIST=$scratch/dist "$python" scripts/test_install.py

# The program asks for nothing that a system with glibc 2.17 lacks.
"$python" -m zipfile --extract "$scratch"/dist/*manylinux_2_17_*.whl "$scratch/wheel"
grep -q "^encoding_rs .*BSD" "$scratch"/wheel/*.dist-info/licenses/LICENSE-THIRD-PARTY
objdump --private-headers "$scratch"/wheel/*.data/scripts/maxtile >"$scratch/needs"
{ grep -o 'GLIBC_.*' "$scratch/needs" && echo GLIBC_2.17; } | sort -V | tail -n 1 | diff <(echo GLIBC_2.17) -
awk '$1 == "NEEDED" && $2 !~ /^(lib(c|dl|m|pthread|rt|util)\.so|ld-linux)/' "$scratch/needs" | diff /dev/null -
