# shellcheck shell=bash disable=SC2154
# Runs the workflow of docs/groups.md on a repository with pull requests.
cargo build --locked
[[ -x $tools/actionlint/bin/actionlint ]] || micromamba create -q -y -p "$tools/actionlint" -c conda-forge actionlint
work=$scratch/group
mkdir -p "$work/repository/.github" "$work/temp"
awk '/^```/ { within = /yaml/; next } within' docs/groups.md >"$work/check.yml"
"$tools/actionlint/bin/actionlint" "$work/check.yml"
sed '1,/run: |/d' "$work/check.yml" >"$work/commands.sh"

solutions=$PWD/samples/solutions
cd "$work/repository" || exit
export RUNNER_TEMP=$work/temp GITHUB_STEP_SUMMARY=$work/summary.md MAXTILE_LANG=en
export GIT_{AUTHOR,COMMITTER}_{NAME=member,EMAIL=member@example.com}
git init -q -b main
ln -s "$maxtile" .github/maxtile
mkdir 김철수 이영희 ./-lee
cp "$solutions/merges-twice.cpp" 이영희/12100.cpp
git add . && git commit -qm "Earlier work"

# Commits the changes on a branch, and runs the job as GitHub does: on their merge with main, under `bash -e`.
pull_request() {
    git checkout -qb "$1" && git add . && git commit -qm "$1"
    git checkout -q main && git merge -q --no-ff --no-edit "$1"
    : >"$GITHUB_STEP_SUMMARY"
    bash -e "$work/commands.sh" && echo passed || echo failed
}

cp "$solutions/right.cpp" "김철수/2048 (Easy).cpp"
"$maxtile" submission -k 10 --language cpp >./-lee/BOJ_12094.cpp
echo notes >김철수/12100.md
echo 'print(1)' >김철수/1000.py
[[ $(pull_request right) == passed ]]
[[ $(grep -c '| AC' "$GITHUB_STEP_SUMMARY") == 2 && $(wc -l <"$GITHUB_STEP_SUMMARY") == 4 ]]

git rm -q 이영희/12100.cpp
echo more >>김철수/12100.md
[[ $(pull_request no-solution) == passed && ! -s $GITHUB_STEP_SUMMARY ]]

cp "$solutions/wrong-end.cpp" 김철수/12100.cpp
[[ $(pull_request wrong) == failed ]]
grep '김철수/12100.cpp | WA' "$GITHUB_STEP_SUMMARY"
