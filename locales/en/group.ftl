## Several solutions

group-title = Review
group-totals = Passed: { $passed }. Failed: { $failed }. No verdict: { $unjudged }.
group-column =
    .file = File
    .verdict = Verdict
    .time = Time
    .line = Line
    .mistake = Fault
group-stopped = Stopped after { $count } of { $total } files.
group-no-sources = { $place }: no solution was found
group-no-solution = { $count ->
    [0] the folder is empty
    [one] its 1 file was passed over
   *[other] its { $count } files were all passed over
}
group-passed-over = { $count ->
    [one] Passed over 1 file that is not taken for a solution.
   *[other] Passed over { $count } files that are not taken for solutions.
}
group-unmatched = { $count ->
    [one] Passed over 1 file that is no source or fits no --match. You can give --match several times.
   *[other] Passed over { $count } files that are no sources or fit no --match. You can give --match several times.
}
group-at-limit = { $verdict } ({ $limit } moves)
group-limit-named = The path names problem { $problem }, so it is judged at { $limit } moves. `-k` sets another limit.
