## Several solutions

group-title = 스터디 채점 결과
group-totals = 통과 { $passed }개, 실패 { $failed }개, 채점하지 못함 { $unjudged }개
group-column =
    .file = 파일
    .verdict = 결과
    .time = 시간
    .line = 줄
    .mistake = 의심되는 실수
group-stopped = 파일 { $total }개 중 { $count }개를 검사하고 중단했습니다.
group-no-sources = { $place }: 풀이 파일을 찾지 못했습니다.
group-no-solution = { $count ->
    [0] 폴더가 비어 있습니다
   *[other] 파일 { $count }개를 모두 건너뛰었습니다
}
group-passed-over = 풀이로 보이지 않는 파일 { $count }개를 건너뛰었습니다.
group-unmatched = 소스가 아니거나 --match에 맞지 않는 파일 { $count }개를 건너뛰었습니다. --match는 여러 번 쓸 수 있습니다.
group-at-limit = { $verdict } ({ $limit }번 이동)
group-limit-named = 경로가 { $problem }번 문제를 가리켜서 { $limit }번 이동으로 채점합니다. `-k`로 바꿀 수 있습니다.
