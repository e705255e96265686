use std::collections::VecDeque;
use std::io::{self, Read};

fn pos(n: usize, d: usize, i: usize, j: usize) -> (usize, usize) {
    match d {
        0 => (i, j),
        1 => (i, n - 1 - j),
        2 => (j, i),
        _ => (n - 1 - j, i),
    }
}

fn tilt(b: &Vec<Vec<u32>>, d: usize) -> Vec<Vec<u32>> {
    let n = b.len();
    let mut out = vec![vec![0; n]; n];
    for i in 0..n {
        let mut q = VecDeque::new();
        for j in 0..n {
            let (y, x) = pos(n, d, i, j);
            if b[y][x] != 0 {
                q.push_back(b[y][x]);
            }
        }
        let mut k = 0;
        while let Some(mut v) = q.pop_front() {
            if q.front() == Some(&v) {
                q.pop_front();
                v *= 2;
            }
            let (y, x) = pos(n, d, i, k);
            out[y][x] = v;
            k += 1;
        }
    }
    out
}

fn search(b: &Vec<Vec<u32>>, depth: u32) -> u32 {
    if depth == 5 {
        return *b.iter().flatten().max().unwrap();
    }
    (0..4).map(|d| search(&tilt(b, d), depth + 1)).max().unwrap()
}

fn main() {
    let mut s = String::new();
    io::stdin().read_to_string(&mut s).unwrap();
    let mut it = s.split_whitespace().map(|t| t.parse::<u32>().unwrap());
    let n = it.next().unwrap() as usize;
    let b: Vec<Vec<u32>> = (0..n).map(|_| it.by_ref().take(n).collect()).collect();
    println!("{}", search(&b, 0));
}
