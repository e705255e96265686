//! Temp
use maxtile::*;
fn main() {
    let a: Vec<String> = std::env::args().collect();
    let t: Vec<u64> =
        std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace().map(|x| x.parse().unwrap()).collect();
    let b = Board::from_rows(t[1..].chunks(t[0] as usize)).unwrap();
    let o = Options::new().threads(a.get(3).map_or(0, |x| x.parse().unwrap()));
    let o = match a[2].parse() {
        Ok(k) => o.moves(k),
        _ => o.unlimited_moves(),
    };
    let t0 = std::time::Instant::now();
    let s = solve(&b, &o);
    eprintln!("{} {} {}", s.positions, t0.elapsed().as_secs_f64() * 1e3, s.moves.len());
    println!("{}", s.max_tile);
}
