move-count = 이동 { $count }번
