//! The files of one run: `stdin`, `stdout`, `stderr`, and the folder `work` that it runs in.
//!
//! Unlike a pipe, a file cannot block either side, whether the program ignores its input, floods its output or hands
//! them to a child that outlives it.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    ops::Range,
    path::{Component, Path, PathBuf},
    process::Command,
};

use maxtile::judge::runner::{Job, Run};
use tempfile::TempDir;

const MOST_OUTPUT: u64 = 16 << 20;
/// Debug output on standard error is allowed, up to what would endanger the disk.
const MOST_ERRORS: u64 = 256 << 20;
const MOST_WRITTEN_FILES: usize = 8;
/// Output is read in pieces, or this process's peak of memory would hide those of the programs.
const PIECE: u64 = 4096;
/// More than the runs beside one can have given back since its output was lost.
const LEAST_ROOM: u64 = 256 << 10;

pub struct RunDir {
    folder: TempDir,
    /// The copies of the input in `work`.
    given: Vec<PathBuf>,
}

impl RunDir {
    pub fn new(folder: TempDir) -> io::Result<Self> {
        let run_dir = Self { folder, given: Vec::new() };
        fs::create_dir(run_dir.work())?;
        Ok(run_dir)
    }

    pub fn work(&self) -> PathBuf {
        self.path("work")
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Removes what an earlier run left, and lays out the input, also under each name of `copies`.
    pub fn prepare(&mut self, job: &Job, copies: &[&str]) -> io::Result<()> {
        for entry in fs::read_dir(self.work())? {
            let entry = entry?;
            if entry.file_type()?.is_dir() { fs::remove_dir_all(entry.path()) } else { fs::remove_file(entry.path()) }?;
        }
        for (name, text) in [("stdin", &*job.input), ("stdout", ""), ("stderr", "")] {
            fs::write(self.path(name), text)?;
        }
        let stays_inside = |name: &&str| {
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        };
        let names = copies.iter().copied().chain(job.input_file.as_deref()).filter(stays_inside);
        self.given = names.map(|name| self.work().join(name)).collect();
        for path in &self.given {
            // The program cannot open a file by a name that this system refuses either.
            let _ = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, &job.input));
        }
        Ok(())
    }

    pub fn connect(&self, command: &mut Command) -> io::Result<()> {
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| File::create(self.path(name)));
        command.stdin(File::open(self.path("stdin"))?).stdout(stdout?).stderr(stderr?);
        Ok(())
    }

    pub fn has_flooded(&self) -> bool {
        // The folder's entry may lag behind a file that is open on Windows.
        let length = |name| File::open(self.path(name)).and_then(|file| file.metadata()).map_or(0, |about| about.len());
        length("stdout") > MOST_OUTPUT || length("stderr") > MOST_ERRORS
    }

    /// An error unless so many bytes can be written. Unlike asking for the free space, this also meets a quota.
    pub fn check_room(&self, bytes: u64) -> io::Result<()> {
        let mut file = io::BufWriter::with_capacity(64 << 10, tempfile::tempfile_in(self.folder.path())?);
        io::copy(&mut io::repeat(b'x').take(bytes), &mut file).and_then(|_| file.flush())
    }

    /// A run with only its texts filled in. An error if a full disk may have cut them, which few programs would notice.
    pub fn collect(&self, kept: usize) -> io::Result<Run> {
        // A file is cut at the end of a block, so a short text is whole.
        let is_short =
            |name, least| fs::metadata(self.path(name)).is_ok_and(|about| (least..512).contains(&about.len()));
        if !is_short("stdout", 1) || !is_short("stderr", 0) {
            self.check_room(LEAST_ROOM)?;
        }
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| excerpt(&self.path(name), kept as u64));
        let entries = walkdir::WalkDir::new(self.work()).sort_by_file_name().into_iter().flatten();
        let files =
            entries.filter(|entry| entry.file_type().is_file() && !self.given.iter().any(|path| path == entry.path()));
        let written = files.take(MOST_WRITTEN_FILES).filter_map(|entry| {
            let name = entry.path().strip_prefix(self.work()).ok()?.to_string_lossy().replace('\\', "/");
            Some((name, excerpt(entry.path(), PIECE).ok()?))
        });
        Ok(Run { stdout: stdout?, stderr: stderr?, written: written.collect(), ..Run::default() })
    }
}

/// The text of a file without the white space around it. Of a long one, `kept` bytes of the start and of the end.
fn excerpt(path: &Path, kept: u64) -> io::Result<String> {
    let mut file = File::open(path)?;
    let (mut start, mut end) = (0, file.metadata()?.len());
    let mut read = |range: Range<u64>| {
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(range.start))?;
        (&file).take(range.end - range.start).read_to_end(&mut bytes).map(|_| bytes)
    };
    while end - start > 2 * kept {
        let piece = PIECE.min((end - start) / 2);
        let (first, last) = (read(start..start + piece)?, read(end - piece..end)?);
        let blank = [first.len() - first.trim_ascii_start().len(), last.len() - last.trim_ascii_end().len()];
        if blank == [0, 0] {
            break;
        }
        (start, end) = (start + blank[0] as u64, end - blank[1] as u64);
    }
    let bytes = if end - start > 2 * kept {
        let (head, tail) = (read(start..start + kept)?, read(end - kept..end)?);
        // A cut within a character would make the text look like another encoding. No byte up to `?` is within one.
        let cuts: [fn(&u8) -> bool; 2] = [|&byte| byte == b'\n', |&byte| byte <= b'?'];
        let head_end = cuts.iter().find_map(|is_cut| head.iter().rposition(is_cut)).map_or(head.len(), |at| at + 1);
        let tail_start = cuts.iter().find_map(|is_cut| tail.iter().position(is_cut)).unwrap_or(0);
        [head[..head_end].trim_ascii_end(), b"\n...\n", tail[tail_start..].trim_ascii_start()].concat()
    } else {
        read(start..end)?
    };
    Ok(maxtile::decode(&bytes).trim_ascii().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(bytes: impl AsRef<[u8]>) -> String {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        excerpt(file.path(), 16).unwrap()
    }

    #[test]
    fn white_space_of_any_length_is_dropped_only_around_the_text() {
        let blank = " \r\n".repeat(5000);
        assert_eq!(of(format!("{blank}16{blank}")), "16");
        assert_eq!(of(format!("16{blank}7")), "16\n...\n7");
        assert_eq!(of(blank), "");
    }

    #[test]
    fn a_long_text_is_cut_between_characters() {
        let text = "최댓값 ".repeat(100);
        assert_eq!(of(&text), "최댓값\n...\n최댓값");
        assert_eq!(of(encoding_rs::EUC_KR.encode(&text).0), "최댓값 최댓값\n...\n최댓값 최댓값");
    }
}
