move-count = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
