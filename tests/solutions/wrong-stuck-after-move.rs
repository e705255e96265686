use std::collections::VecDeque;
use std::io::stdin;

type Grid = Vec<Vec<i32>>;

fn squeeze(row: &[i32]) -> Vec<i32> {
    let t: Vec<i32> = row.iter().cloned().filter(|&x| x > 0).collect();
    let mut r = Vec::new();
    let mut i = 0;
    while i < t.len() {
        if i + 1 < t.len() && t[i] == t[i + 1] {
            r.push(t[i] * 2);
            i += 2;
        } else {
            r.push(t[i]);
            i += 1;
        }
    }
    r.resize(row.len(), 0);
    r
}

fn rotate(g: &Grid) -> Grid {
    let n = g.len();
    (0..n).map(|i| (0..n).map(|j| g[n - 1 - j][i]).collect()).collect()
}

fn read_row() -> Vec<i32> {
    let mut line = String::new();
    stdin().read_line(&mut line).unwrap();
    line.split_whitespace().map(|x| x.parse().unwrap()).collect()
}

fn main() {
    let n = read_row()[0];
    let start: Grid = (0..n).map(|_| read_row()).collect();
    let mut ans = 0;
    let mut q = VecDeque::new();
    q.push_back((start, 0));
    while let Some((mut g, cnt)) = q.pop_front() {
        if cnt >= 5 {
            continue;
        }
        for _ in 0..4 {
            let next: Grid = g.iter().map(|r| squeeze(r)).collect();
            if next != g {
                ans = ans.max(*next.iter().flatten().max().unwrap());
                q.push_back((next, cnt + 1));
            }
            g = rotate(&g);
        }
    }
    println!("{}", ans);
}
