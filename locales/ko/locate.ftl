
## What is wrong, in a few words

fault-row =
    .merges-twice = 타일이 한 번에 두 번 합쳐집니다
    .wrong-end = 반대쪽 타일부터 합쳐집니다
    .misses-merge = 같은 타일이 합쳐지지 않습니다
    .leaves-gap = 타일이 끝까지 밀리지 않습니다
    .loses-tile = 타일이 사라집니다
    .gains-tile = 없던 타일이 생깁니다
    .other = 이동 결과가 규칙과 다릅니다
fault-depth = { $limit }번이 아니라 { $made }번 이동합니다
fault-not-reset = 케이스마다 초기화하지 않음: { $names }
fault =
    .error = 이 줄에 문제가 있습니다
    .prints-tiles = 답 대신 타일을 출력합니다
    .long-loop = 반복문이 너무 오래 돕니다
    .misread = 보드를 잘못 읽습니다
    .board = 이동 결과가 규칙과 다릅니다
    .copy = 복사한 보드가 원본과 다릅니다
    .two-moves = 한 번에 두 번 이동합니다
    .start = 엉뚱한 보드에서 이동합니다
    .cut-off = 답이 나오는 길을 버립니다
    .not-tried = 필요한 이동을 빼먹습니다
    .not-reported = 가장 큰 타일을 출력하지 않습니다

## Errors that beginners meet, and what to write

error =
    .missing-global = 함수 안에서 값을 넣기 전에 변수를 씁니다
    .endless-recursion = 재귀가 너무 깊어집니다
    .missing-return = 값을 돌려주는 return 문이 없습니다
    .none-value = 값이 `None`입니다
    .void-main = `main`은 `int`를 돌려줘야 합니다
    .scanf-s = 채점 서버에는 `scanf_s`가 없습니다
    .bad-index = 인덱스가 범위를 벗어납니다
    .boxed-equals = `Integer`끼리는 `==`로 값을 비교할 수 없습니다
error-advice =
    .missing-global = 함수 안에서 값을 넣는 변수는 그 함수만의 변수가 됩니다. 바깥 변수를 쓰려면 함수 첫 줄에 `global best`처럼 적으세요.
    .endless-recursion = 다섯 번 이동하는 데는 대여섯 겹의 호출이면 됩니다. 호출할 때마다 깊이를 1 늘려 넘기고, 깊이가 다 차면 다음 호출 전에 `return` 하세요.
    .missing-return = 호출한 쪽은 값을 기다립니다. 함수가 어디로 끝나든 `return`으로 값을 돌려주세요. C++와 Java에서 돌려줄 값이 없는 함수는 `void`로 선언합니다.
    .none-value = `return` 없이 끝난 함수와 `reverse()`, `sort()`, `append()`는 `None`을 돌려줍니다. 이 값이 어디서 왔는지 찾아보세요.
    .void-main = `int main()`으로 쓰세요. `void main()`은 Visual C++에서만 됩니다.
    .scanf-s = Visual C++에만 있는 함수입니다. `scanf`로 바꾸고, Visual C++에서는 첫 줄에 `#define _CRT_SECURE_NO_WARNINGS`를 넣으세요.
    .bad-index = 길이가 n이면 인덱스는 0부터 n − 1까지입니다. `i + 1`을 쓰기 전에 `i + 1 < n`인지 확인하세요. 배열은 n = 20이 들어가야 하고, 1부터 센다면 21칸이 필요합니다.
    .boxed-equals = `==`는 같은 객체인지를 묻기 때문에 127까지만 믿을 수 있습니다. `a.equals(b)`를 쓰거나 타일을 `int` 변수에 담으세요.

## What was seen

follows-edits = 위의 수정을 반영하고 살펴본 결과입니다.
seen-row =
    .L = 이 줄을 왼쪽으로 밀면 이렇게 됩니다.
    .R = 이 줄을 오른쪽으로 밀면 이렇게 됩니다.
    .U = 이 세로줄을 위로 밀면 이렇게 됩니다(왼쪽이 맨 위 칸).
    .D = 이 세로줄을 아래로 밀면 이렇게 됩니다(왼쪽이 맨 위 칸).
rule-row =
    .merges-twice = 방금 합쳐진 타일은 같은 이동에서 다시 합쳐지지 않습니다.
    .wrong-end = 같은 타일이 셋이면 벽에 가까운 둘이 합쳐집니다.
    .misses-merge = 같은 타일은 사이에 빈칸만 있으면 합쳐집니다.
    .leaves-gap = 타일은 끝까지 밀립니다. 합쳐져서 생긴 빈칸도 메웁니다.
    .loses-tile = 한 줄에 있는 타일의 합은 밀어도 그대로입니다.
    .gains-tile = 한 줄에 있는 타일의 합은 밀어도 그대로입니다.
    .other = 타일의 순서는 바뀌지 않고, 이웃한 같은 타일만 합쳐집니다.
seen-board = 이 보드를 주면, 어느 쪽으로 밀어도 나올 수 없는 보드를 만듭니다.
seen-board-later = 탐색하는 도중에, 어느 쪽으로 밀어도 나올 수 없는 보드를 만듭니다.
seen-copy = 두 보드는 같아야 합니다.
seen-two-moves = 한 번으로 세는 이동에서 두 번 밉니다.
seen-start = 첫째 보드에서 밀어야 하는데, 다른 이동이 남겨 놓은 둘째 보드에서 밉니다.
seen-misread = 입력을 다 읽은 뒤의 보드가 입력과 다릅니다.
seen-depth = { $made }번 밀어야 나오는 타일까지만 찾습니다. 문제에서는 { $limit }번까지 밀 수 있습니다.
once-more =
    .L = 왼쪽으로
    .R = 오른쪽으로
    .U = 위로
    .D = 아래로
seen-way = { $made ->
        [0] 처음 보드에서
       *[other] { $made }번 이동한 이 보드에서
    } { $count ->
        [1] { $first } 한 번 더 밀면
       *[other] { $rest } 순서로 밀면
    } { $tile } 타일이 나옵니다.
seen-stops = 그런데 여기서 탐색이 멈춥니다.
seen-skips = 그런데 { $first } 민 보드로는 가 보지 않습니다.
seen-met-before = 그런데 이미 방문했다고 건너뜁니다. 전에는 { $made }번 이동한 뒤에 만나서 남은 이동이 더 적었습니다.
seen-taken-for = 그런데 먼저 본 다른 보드와 키가 같아서, 이미 방문했다고 건너뜁니다.
seen-not-reported = { $made ->
        [0] 가장 큰 타일은 처음부터 있던 { $tile }인데
       *[other] 탐색에서 만든 가장 큰 타일은 이 보드의 { $tile }인데
    } 출력은 { $printed }입니다.
seen-stuck = 이 반복문은 한 바퀴를 돌아도 바뀌는 것이 없습니다.
seen-long-loop = 이 반복문이 { $turns }바퀴째 돌고 있습니다. 이렇게 작은 보드에는 너무 많습니다.
seen-tiles =
    .row = 한 줄의 칸마다 수를 하나씩 출력합니다. "한 줄" 단계의 출력입니다.
    .play = 보드의 칸마다 수를 하나씩 출력합니다. 이런 출력은 "이동" 단계에서 채점합니다. 그 단계에서는 입력 끝에 `LU` 같은 이동 한 줄이 더 옵니다.
check-stage =
    .row = `--stage row`로 검사하세요.
    .play = `--stage play`로 검사하세요.
begin-with-start = `maxtile start --stage row`가 입력 코드가 든 시작 파일을 출력합니다. 다른 언어는 `--language cpp`, `java`, `javascript`를 붙이세요.
to-play = "이동" 단계에서 이동만 따로 검사해 보세요. 코드를 복사한 뒤, 보드 다음 줄을 읽어 그대로 밀고 보드를 출력하게 바꾸면 됩니다.
    .lines = 탐색 자리에 아래처럼 넣으세요. 이름과 방향 번호는 내 코드에 맞춥니다.
picture =
    .before = 밀기 전
    .rules = 규칙대로
    .nearest = 가장 비슷한 이동
    .start = 맞는 보드
    .input = 입력
    .original = 원본
    .copy = 복사본
    .first = 한 번
    .second = 두 번
    .earlier = 먼저 본 보드
    .yours = 내 코드

## Steps and edits

steps-title = 내 코드는 이렇게 실행됩니다.
steps-help = 번호를 누르거나 화살표 키로 넘겨 보세요.
region-title = 관련된 줄입니다.
step-true = 참
step-false = 거짓
mark-new-tile = 이 이동에서 { $tile } 타일은 나올 수 없습니다
mark-board-gone = 되돌아갈 보드가 여기서 사라집니다
mark-stops = 여기서 멈춥니다
line-edit = 이렇게 고치면 됩니다.
line-hint = 이 줄을 조금만 고치면 됩니다.

## After the faults

edits-passed = { $count ->
        [1] 이렇게 고치면
       *[other] 모두 고치면
    } 보드 { $boards }개를 다 맞힙니다.
edits-not-enough = 이것만 고쳐서는 아직 통과하지 못합니다. 고친 뒤 다시 검사하세요.
part =
    .slide = 이동
    .state = 보드
    .search = 탐색
    .answer = 답
part-right = 고칠 곳이 없습니다
part-wrong = 위와 같이 고치세요
source-too-long = 코드가 공백을 빼고 { $limit }자를 넘어서 안을 살펴보지는 않았습니다.
