## Help. An attribute is the name of a command, or of a flag's field. Examples must fit 80 columns.

help-usage = 사용법:
help-commands = 명령
help-arguments = 인자
help-options = 옵션
help-families = 보드 종류:
help-default = [기본값: { $value }]
help-about =
    .maxtile = 새 타일이 생기지 않는 2048 보드에서 K번 이동해 만들 수 있는 가장 큰 타일을 찾아 증명하고(백준 12100번, 12094번), 직접 작성한 풀이를 채점합니다.
    .solve = 각 보드의 답을 출력합니다(기본 명령)
    .explain = 답에 이르는 과정을 한 단계씩 보여 줍니다
    .play = 주어진 대로 이동한 뒤의 보드를 출력합니다
    .check = 풀이를 채점하고, 틀렸다면 반례와 원인을 찾습니다
    .generate = 시드로 정해지는 보드를 문제의 입력 형식으로 만듭니다
    .validate = 파일이 문제의 입력 형식과 제한을 지키는지 검사합니다
    .export = 직접 채점할 때 쓸 테스트 데이터를 만듭니다
    .submission = Python, C++, Java, Rust 예시 풀이를 출력합니다
    .completions = 셸 자동 완성 스크립트를 출력합니다
    .help = 명령의 도움말을 출력합니다
help-examples =
    .maxtile =
        예시:
          maxtile check solution.cpp         풀이를 채점하고 반례 찾기
          maxtile board.txt                  5번 이동해 만드는 가장 큰 타일
          maxtile -k 10 --shortest < board   10번 이동할 때의 답과 가장 짧은 방법
          maxtile explain board.txt          그 방법을 보드 그림으로 보기

        종료 코드: 0 완료, 1 틀렸거나 불가능함, 2 잘못된 입력이나 사용법,
        3 증명하기 전에 멈춤
    .solve =
        예시:
          maxtile solve board.txt
          maxtile solve -k unlimited --time-limit 10 --json board.txt
          maxtile solve -k 20 --target 4096 board.txt
          maxtile solve --table board.txt
          maxtile solve tests/
    .explain =
        예시:
          maxtile explain board.txt
          maxtile explain -k 10 --html replay.html board.txt
    .play =
        예시:
          maxtile play LURD board.txt
          maxtile play --steps --bare lurd board.txt | diff -wB - my-debug-output.txt
    .check =
        예시:
          maxtile check solution.cpp
          maxtile check --watch --stage row solution.py
          maxtile check -k 10 --cases counterexamples.txt --search 60 Main.java
          maxtile check --format markdown week3/
          maxtile check -- ruby solution.rb

        풀이는 격리되지 않고 사용자의 권한 그대로 실행됩니다.
    .generate =
        예시:
          maxtile generate --family last-move --size 4 --count 10 --seed 7
          oj generate-input 'maxtile generate --family one-line -k 10'
    .validate =
        예시:
          maxtile validate tests/01.in
          maxtile validate tests/
    .export =
        예시:
          maxtile export --format flat test && oj test -c ./a.out
          maxtile export --format kattis -k 10 hard2048
    .submission =
        예시:
          maxtile submission -k 10 --language python --save main.py
    .completions =
        예시:
          source <(maxtile completions bash)
    .help =
        예시:
          maxtile help check
help-flag =
    .help = 도움말을 출력합니다
    .version = 버전을 출력합니다
    .lang = 시스템 언어 대신 쓸 메시지 언어입니다
    .file = 보드가 든 파일입니다. 생략하거나 `-`를 쓰면 표준 입력을 읽습니다
    .files = 보드가 든 파일이나 폴더입니다. 생략하거나 `-`를 쓰면 표준 입력을 읽습니다
    .limit = { $command ->
        [export] 최대 이동 횟수입니다. 12100번 문제는 5, 12094번 문제는 10입니다
        [submission] 최대 이동 횟수입니다. 12100번 문제는 5, 12094번 문제는 10입니다
        [check] 최대 이동 횟수입니다. 12100번 문제는 5, 12094번 문제는 10입니다 [기본값: 경로에 12094가 있으면 10, 없으면 5]
        [generate] 보드를 고를 때 기준으로 삼는 최대 이동 횟수입니다
       *[other] 최대 이동 횟수입니다. 1000000 이하의 수나 `unlimited`(제한 없음)를 씁니다
    }
    .moves = { $command ->
        [play] L, R, U, D(대소문자 무관)나 화살표로 적은 이동 순서입니다
       *[other] 최대 이동 횟수입니다. 1000000 이하의 수나 `unlimited`(제한 없음)를 씁니다 [기본값: 5]
    }
    .shortest = 이동 순서도 출력하고, 더 짧은 방법이 없음을 증명합니다
    .target = 답 대신, 이 값 이상의 타일을 만드는 가장 짧은 방법을 출력합니다
    .table = 답 대신, 타일마다 필요한 최소 이동 횟수를 표로 출력합니다. -k 옵션이 없으면 횟수 제한 없이 5초(또는 --time-limit) 동안 탐색합니다
    .json = { $command ->
        [check] 풀이마다 JSON 객체를 하나씩 출력합니다
       *[other] 보드마다 JSON 객체를 하나씩 출력합니다
    }
    .strategy = 답을 증명할 탐색 방법입니다. 자동 선택, 깊이 우선, 너비 우선 중에서 고릅니다
    .time_limit = { $command ->
        [check] 테스트 케이스 하나의 시간 제한(초)입니다 [기본값: 1, Java·Kotlin·Go는 3, Python·JavaScript는 5]
       *[other] 보드 하나에 이 시간(초)을 쓰면 멈추고, 그때까지 찾은 가장 큰 타일을 출력합니다
    }
    .memory = { $command ->
        [check] 테스트 케이스 하나의 메모리 제한입니다 [기본값: C·C++·Rust는 512M, 그 밖에는 1G]
       *[other] 탐색에 쓸 최대 메모리입니다(예: 64M, 2G)
    }
    .threads = 사용할 최대 스레드 수입니다 [기본값: 코어 수]
    .html = { $command ->
        [check] 결과를 이동 애니메이션이 있는 웹 페이지로도 저장합니다
       *[other] 글 대신, 인터넷 없이 열리는 애니메이션 웹 페이지로 저장합니다
    }
    .force = { $command ->
        [check] --save, --html 파일이 이미 있으면 덮어씁니다
        [submission] 파일이 이미 있으면 덮어씁니다
       *[other] 웹 페이지 파일이 이미 있으면 덮어씁니다
    }
    .steps = 처음 보드와 매 이동 뒤의 보드를 모두 출력합니다
    .bare = 보드의 행만 출력하고, 보드 사이에는 빈 줄을 넣습니다
    .sources = 풀이의 소스 파일입니다. 여러 개나 폴더도 됩니다
    .command = 소스 파일 대신 채점할 프로그램과 그 인자입니다. 셸을 거치지 않고 실행합니다
    .stage = 프로그램이 하는 일입니다. `row`는 한 줄을 왼쪽으로 밀기, `play`는 주어진 대로 보드 움직이기, `search`는 가장 큰 타일 찾기입니다
    .watch = 소스를 저장할 때마다, 직전에 틀린 보드부터 다시 검사합니다
    .hint = 틀린 곳만 알려 주고, 고치는 방법은 보여 주지 않습니다
    .samsung = 삼성 형식으로 채점합니다: 케이스 개수를 읽고 케이스마다 `#1 16`처럼 출력
    .patterns = 폴더에서 경로에 이 글자가 들어가거나 *, ? 패턴에 맞는 파일만 채점합니다. 여러 번 쓸 수 있습니다
    .stream = 표준 입력으로 보드가 들어올 때마다 바로 답합니다
    .debug = 틀린 줄을 찾으면서 관찰하고 시도한 것을 모두 출력합니다
    .cases = 이 파일이나 폴더의 보드를 먼저 채점합니다. `-`는 표준 입력입니다
    .search = 기본 테스트를 통과하면 이 시간(초) 동안 새 보드로 반례를 더 찾습니다
    .seed = { $command ->
        [check] --search 옵션이 새 보드를 만들 때 쓰는 시드입니다
       *[other] 시드가 같으면 어디서나 같은 보드가 나옵니다 [기본값: 새로 뽑아 표준 에러에 출력]
    }
    .language = { $command ->
        [submission] 풀이의 프로그래밍 언어입니다
       *[other] 확장자로 알 수 없을 때 지정하는 프로그래밍 언어입니다
    }
    .compiler = 사용할 컴파일러나 인터프리터입니다. --interpreter 옵션도 같습니다
    .flags = 컴파일러에 더 넘길 옵션입니다(예: --flags="-std=c++11 -DLOCAL")
    .save = { $command ->
        [submission] 풀이를 이 파일에 UTF-8로 저장합니다
       *[other] 반례를 이 파일에 저장합니다. --format과 함께 쓰면 표를 저장합니다
    }
    .format = { $command ->
        [check] 스프레드시트나 풀 리퀘스트에 붙일 표를 출력합니다
       *[other] `flat`은 `oj test`가 읽는 NAME.in, NAME.out 파일이고, `kattis`는 legacy 형식의 문제 패키지입니다
    }
    .family = 보드의 종류입니다. 아래 목록에서 고릅니다
    .size = 보드 한 변의 길이(1~20)입니다 [기본값: 종류에 알맞은 길이]
    .count = 이어서 출력할 보드의 개수입니다
    .folder = 저장할 폴더입니다. 아직 없거나 비어 있어야 합니다
    .shell = 자동 완성을 쓸 셸입니다
family =
    .uniform = 빈칸과 모든 타일이 같은 확률로 나옵니다
    .full = 빈칸 없이 아무 타일이나 나옵니다
    .sparse = 타일 몇 개가 서로 멀리 떨어져 있습니다
    .low = 2, 4, 8만 있어서 많이 합쳐집니다
    .single = 타일이 하나뿐입니다
    .locked = 어느 방향으로 이동해도 보드가 바뀌지 않습니다
    .triples = 같은 타일 세 개가 붙거나 떨어져서 한 줄에 놓입니다
    .edges = 구석에서 시작해 한 변을 따라 답이 만들어집니다
    .largest = 1024만 있거나 512와 1024만 있어서 답이 가장 큽니다
    .slowest = 흔한 가지치기가 가장 덜 통합니다
    .stuck = 움직일 수는 있지만 타일의 합만큼 큰 타일은 만들지 못합니다
    .last-move = 마지막 이동까지 써야 답이 나옵니다
    .one-more = 제한보다 한 번 더 이동하면 답이 커집니다
    .many-more = 제한보다 세 번 이상 더 이동해야 답이 커집니다
    .one-line = 마지막 이동의 방향만 빼면 정답 경로가 하나뿐입니다
    .repeat = 하나뿐인 정답 경로에서 같은 방향으로 연달아 이동합니다
    .reversal = 하나뿐인 정답 경로에서 이동 직후 반대 방향으로 이동합니다
    .after-no-op = 하나뿐인 정답 경로가 일부 방향이 막힌 보드를 거칩니다
    .quiet = 하나뿐인 정답 경로에서 두 번 연속 아무것도 합쳐지지 않습니다
    .late-burst = 정답 경로가 다른 경로보다 뒤처지다가 마지막에 앞지릅니다

## The command line

usage-late-command = 명령을 먼저 쓰고 그 뒤에 옵션을 쓰세요: `maxtile { $command } ...`
usage-no-value = '{ $flag }' 옵션에는 값이 필요합니다.
usage-bad-value = '{ $flag }' 자리에 '{ $value }' 값은 쓸 수 없습니다
usage-extra-value = '{ $flag }' 옵션은 '{ $value }' 값을 받지 않습니다.
usage-unknown-argument = 알 수 없는 인자입니다: '{ $flag }'
usage-unknown-command = 이런 이름의 명령이나 파일이 없습니다: '{ $word }'
usage-missing = 꼭 필요한 인자가 빠졌습니다: { $flag }
usage-twice = '{ $flag }' 옵션은 한 번만 쓸 수 있습니다.
usage-conflict = '{ $flag }' 인자와 '{ $other }' 인자는 함께 쓸 수 없습니다.
usage-not-text = 올바른 유니코드가 아닌 인자가 있습니다.
usage-other = 함께 쓸 수 없는 인자가 있습니다.
usage-values = [가능한 값: { $values }]
usage-similar = 비슷한 이름이 있습니다: '{ $similar }'
usage-more = 자세한 내용은 `{ $command } --help` 명령으로 볼 수 있습니다.
expected-moves = 0 이상 { $most } 이하의 수나 `unlimited`여야 합니다.
expected-number = { $least } 이상 { $most } 이하의 정수여야 합니다.
expected-seconds = 0 이상 1000000000 이하의 초 단위 시간이어야 합니다(예: 2, 0.5).
expected-size = 64M, 2G 같은 크기여야 합니다.
expected-larger-size = 1M 이상이어야 합니다.

## Files and the system

label-error = 오류:
label-warning = 경고:
interrupted = 중단되었습니다. 결과의 일부만 출력했습니다.
out-of-time = 입력을 읽는 도중에 시간 제한에 걸렸습니다. 이 입력의 보드는 하나도 탐색하지 못했습니다.
system-not-found = 그런 파일이나 폴더가 없습니다.
system-denied = 접근 권한이 없습니다.
system-exists = 이미 있습니다.
system-is-folder = 파일이 아니라 폴더입니다.
system-not-folder = 폴더여야 할 자리에 파일이 있습니다.
system-read-only = 읽기 전용 디스크입니다.
system-full = 디스크에 남은 공간이 없습니다.
system-bad-name = 이름이 너무 길거나 쓸 수 없는 이름입니다.
system-other = 운영체제가 오류를 알렸습니다({ $said }).
file-not-plain = 이미 있으며 일반 파일이 아닙니다.
file-is-input = 이 명령의 입력 파일이므로 덮어쓸 수 없습니다. 다른 파일을 지정하세요.
file-named-twice = --save와 --html에 같은 파일을 지정했습니다. 서로 다른 파일을 지정하세요.
file-exists = 이미 있는 파일입니다. 덮어쓰려면 --force 옵션을 붙이세요.
folder-missing = 그런 폴더가 없습니다.
folder-not-empty = 폴더가 비어 있지 않습니다. 새 폴더나 빈 폴더를 지정하세요.
folder-without-inputs = 이 폴더에는 입력 파일(.in, .txt, .csv, .tsv, .json)이 없습니다.
source-unreadable = { $name } 파일을 읽을 수 없습니다. { $cause }
source-is-solution = 풀이를 채점하려면 `maxtile check SOURCE` 명령을 실행하세요.
source-prompt = 보드를 입력하거나 붙여 넣으세요. 크기를 먼저 쓰고, 이어서 각 행을 쓰세요.
stated-differs = 입력에 적힌 답은 { $stated }이지만, 실제 답은 { $least }입니다.
stated-outside = 입력에 적힌 답은 { $stated }이지만, 실제 답은 { $least } 이상 { $most } 이하입니다.

## Result lines, as a terminal shows them. Scripts get the English ones.

result-reached = { $count ->
    [0] 이동 0번
   *[other] 이동 { $count }번: { $moves }
}
result-shortest = { $count ->
    [0] { $tile }, 이동 0번
   *[other] { $tile }, 이동 { $count }번: { $moves }
}
result-not-found = { $count ->
    [0] 찾지 못했습니다. 지금까지 가장 큰 타일은 처음부터 있던 { $tile }입니다.
   *[other] 찾지 못했습니다. 지금까지 가장 큰 타일은 { $count }번 이동해 만든 { $tile }입니다: { $moves }
}
result-unreachable = { $limit ->
    [unlimited] 몇 번을 이동해도 만들 수 없습니다.
   *[other] { $limit }번 이하의 이동으로는 만들 수 없습니다.
}
result-named = { $place }: { $result }
result-named-unproven = { $place }: { $result } (증명되지 않음)
strict-valid = { $name }: 형식에 맞습니다.
strict-invalid = { $name }: 형식에 맞지 않습니다.

## solve, explain and play

progress-trying = 최고 { $best }, 상한 { $bound }, 초당 보드 { $speed }, 목표 { $target }, 깊이 { $depth }
progress-shortening = 최고 { $best }, 상한 { $bound }, 초당 보드 { $speed }, 줄이는 중, 깊이 { $depth }
solve-board = { $number }번째 보드
source-from-line = { $name } ({ $line }번째 줄부터 셈)
stream-form = --stream에서는 보드를 크기와 행으로 쓰거나, 이차원 배열로 한 줄에 써야 합니다. 다른 형식은 --stream 없이 실행하세요.
stream-limit = 입력의 move_limit({ $stated })이 -k 값({ $limit })과 다릅니다. --stream은 모든 보드를 같은 -k로 풉니다.
solve-unproven-count = 결과 { $total }개 중 { $count }개는 증명되지 않았습니다.
solve-maybe-shorter = { $stop ->
    [time] 시간 제한에 걸려 탐색을 멈췄습니다. 더 짧은 방법이 있을 수도 있습니다.
    [memory] 메모리 제한에 걸려 탐색을 멈췄습니다. 더 짧은 방법이 있을 수도 있습니다.
   *[cancelled] 탐색이 중단되었습니다. 더 짧은 방법이 있을 수도 있습니다.
}
solve-more-moves = 기본값인 { $limit }번까지만 이동해 보았습니다. `-k 10`이나 `-k unlimited`처럼 -k 옵션으로 횟수를 늘릴 수 있습니다.
solve-sum-too-small = 모든 타일의 합이 { $sum }밖에 되지 않아, 이동 횟수(-k)를 늘려도 만들 수 없습니다.
board-heading = { $number }번째 보드({ $line }번째 줄)입니다.
page-is-full = 웹 페이지가 너무 커져서 보드 { $total }개 중 처음 { $count }개만 담았습니다.
wrote-page = { $file } 파일에 저장했습니다.
play-bad-move = 이동 순서의 { $position }번째 글자가 '{ $found }'입니다. L, R, U, D 중 하나여야 합니다. `maxtile play LURD board.txt`처럼 이동 순서를 파일보다 먼저 쓰세요.

## Test sets

generate-misses = 보드 { $count }개 중 { $misses }개는 `{ $family }` 종류에 가까울 뿐입니다. 이 크기와 이동 횟수에서는 그런 보드가 드물거나 없습니다.
export-limit = -k 값이 { $limit }입니다. 5 또는 10이어야 합니다.
export-folder-name = problemtools에서 쓰려면 폴더 이름에 영문 소문자와 숫자만 있어야 합니다.
wrote-set = 최대 { $limit }번 이동하는 테스트 케이스 { $count }개를 { $folder } 폴더에 저장했습니다.
submission-limit = -k 값이 { $limit }입니다. 제출용 풀이에서는 { $most } 이하여야 합니다.
strict-too-long = { $name }: 입력이 크기 제한(64MiB)을 넘습니다.
strict-utf16 = UTF-16 파일입니다. ASCII여야 합니다.
strict-byte-order-mark = 파일 앞에 BOM이 있습니다. BOM 없는 ASCII여야 합니다.
strict-carriage-return = Windows 줄바꿈(CR LF)입니다. LF만 써야 합니다.
strict-trailing-space = 줄 끝에 공백이 있습니다.
strict-extra-space = 필요 없는 공백이 있습니다.
strict-odd-space = { $found } 문자가 있습니다. 일반 공백을 써야 합니다.
strict-no-size = 보드의 크기 N이 있어야 하는데 아무것도 없습니다.
strict-bad-size = 크기가 `{ $found }`입니다. 크기 N은 1 이상 20 이하여야 합니다.
strict-size-not-alone = 첫째 줄에는 크기 N만 있어야 합니다.
strict-bad-cell = 칸의 값이 `{ $found }`입니다. 0이거나, 2 이상 1024 이하인 2의 거듭제곱이어야 합니다.
strict-row-length = 이 줄에는 수가 { $side }개 있어야 하는데 { $found }개 있습니다.
strict-extra-line = { $side }개의 행 뒤에서 파일이 끝나야 하는데 줄이 더 있습니다.
strict-missing-rows = 행이 { $side }개 있어야 하는데 { $found }개만 있고 파일이 끝납니다.
strict-no-tile = 모든 칸이 비어 있습니다. 타일이 적어도 하나 있어야 합니다.
strict-no-final-newline = 마지막 줄 끝에 줄바꿈이 없습니다.

## --table

table-tile = 타일
table-fewest = 최소 이동
table-way = 방법
table-never = 불가능
table-stopped = { $stop ->
    [time] 시간 제한에 걸려, `..` 표시가 있는 줄은 범위만 구했습니다. --time-limit 옵션으로 시간을 늘릴 수 있습니다.
    [memory] 메모리 제한에 걸려, `..` 표시가 있는 줄은 범위만 구했습니다. --memory 옵션으로 메모리를 늘릴 수 있습니다.
   *[cancelled] 탐색이 중단되어, `..` 표시가 있는 줄은 범위만 구했습니다.
}
