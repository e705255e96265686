import sys

input = sys.stdin.readline


def merge(line):
    nums = [x for x in line if x]
    for i in range(len(nums) - 1):
        if nums[i] == nums[i + 1]:
            nums[i] *= 2
            nums[i + 1] = 0
    nums = [x for x in nums if x]
    return nums + [0] * (n - len(nums))


def move(b, d):
    if d == 'L':
        return [merge(r) for r in b]
    if d == 'R':
        return [merge(r[::-1])[::-1] for r in b]
    if d == 'U':
        return list(zip(*[merge(c) for c in zip(*b)]))
    return list(zip(*[merge(c[::-1])[::-1] for c in zip(*b)]))


n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
for _ in range(5):
    options = [move(board, d) for d in 'LRUD']
    board = max(options, key=lambda b: (max(map(max, b)), sum(r.count(0) for r in b)))
answer = max(map(max, board))
print(answer)
