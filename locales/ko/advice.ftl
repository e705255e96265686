
## Why a solution is slow

too-slow-on = { $side }×{ $side } 보드에서 { $limit } 안에 답이 나오지 않았습니다.
too-late-on = { $side }×{ $side } 보드에서 답은 맞았지만 { $time } 걸렸습니다 (제한 { $limit }).
board-folded = { $side }×{ $side } 보드
boards-made = 보드 { $count }개
boards-over = 보드 { $count }개 이상
advice-boards = 내 코드에서 확인한 것 말고는 가지치기 없이 이 보드를 탐색하면: { $boards }
advice-unseen = 어떤 가지치기를 쓰는지는 알아내지 못했습니다. 쓸 수 있는 타일의 합이 지금 답의 두 배보다 작으면 멈춰 보세요. 효과가 가장 큽니다.
advice-worth = 넣으면 { $boards }
skip-no-ops = 그대로인 이동 건너뛰기
    .title = 보드가 그대로인 이동은 건너뛰세요
    .how = 이동한 뒤의 보드를 이동하기 전과 비교해서, 같으면 더 들어가지 않습니다. 그러면 탐색이 중간에 끝날 수 있으니, 가장 큰 타일은 마지막 이동 뒤가 아니라 보드마다 확인해야 합니다.
doubling-bound = 두 배씩 커져도 안 되면 멈추기
tile-sum-bound = 쓸 타일이 모자라면 멈추기
    .title = 쓸 수 있는 타일의 합이 모자라면 멈추세요
    .how = 지금까지의 답 `best`를 넘으려면 `2 * best` 타일을 만들어야 합니다. 타일은 한 번에 많아야 두 배가 되므로, 이동이 `left`번 남았다면 `tile << left >= 2 * best`인 타일만 재료가 됩니다. 함수에 들어오면 먼저 이 보드의 가장 큰 타일로 `best`를 갱신하세요. 그다음 재료가 되는 타일을 모두 더해서, 합이 `2 * best`보다 작으면 바로 돌아갑니다. `best`는 모든 호출이 함께 쓰는 변수여야 합니다. 이것을 넣으면 가장 큰 타일만 보는 가지치기는 따로 필요 없습니다.
advice-early = 더 해 볼 것
    .how = 왼쪽과 오른쪽 이동은 생기는 타일이 같고, 위와 아래도 그렇습니다. 함수에 들어올 때만 합을 확인하고 있다면, 이동한 직후에 확인하도록 바꿔 보세요. 재료가 모자라면 반대 방향 이동도 건너뛸 수 있어서, 이동 횟수가 많게는 절반으로 줄어듭니다.
advice-habits = 보드 하나에 드는 시간 줄이기
search-recursively = 이동 순서마다 처음 보드부터 다시 밀고 있습니다. 재귀로 탐색하면 앞부분은 한 번만 밀면 되고, 가지치기로 뒷부분을 통째로 버릴 수 있습니다.
use-a-set = 리스트에 `in`을 쓰면 처음부터 끝까지 훑습니다. 이미 본 것은 튜플로 바꿔 `set`에 넣으세요.
copy-rows = `deepcopy`는 느립니다. 보드는 `[row[:] for row in board]`처럼 복사하세요.
flat-arrays = 2차원 `vector`는 복사할 때마다 모든 행을 새로 할당합니다. 참조로 넘기거나, 구조체 안에 `int[20][20]` 배열을 두세요.
unboxed-arrays = `Integer`를 담는 리스트나 큐는 객체를 계속 만듭니다. 한 줄을 밀 때는 `int[]` 배열을 쓰세요.
slice-rows = JSON이나 `structuredClone`으로 복사하면 느립니다. 보드는 `board.map(row => row.slice())`처럼 복사하세요.
cache-rows = 같은 행이 몇 번이고 다시 나옵니다. 튜플 한 행을 미는 함수를 만들고 `@functools.lru_cache(maxsize=None)`을 붙이세요. 왼쪽 이동은 `tuple(map(slide, board))`, 오른쪽은 `row[::-1]`로 뒤집어서, 위아래는 `zip(*board)`로 열을 꺼내서 밀면 됩니다.
use-pypy = 이런 반복문은 PyPy가 몇 배 빠릅니다. PyPy로 제출할 수 있다면 `--language pypy`로 검사하세요.
advice-study = 자세한 설명은 docs/lesson.ko.md에 있고, `maxtile submission -k { $limit } --language python|cpp|java`로 짧고 빠른 풀이를 볼 수 있습니다.
