//! The memory limit of a container. Past it the kernel kills a process, whatever the judge would allow.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

pub static CGROUP: LazyLock<Option<Cgroup>> = LazyLock::new(|| {
    let memberships = fs::read_to_string("/proc/self/cgroup").ok()?;
    Cgroup::find(&memberships, "/sys/fs/cgroup".as_ref())
});

/// Version 1 writes no limit as a number near 2^63.
const NO_LIMIT: u64 = 1 << 62;

pub struct Cgroup {
    /// The least of this group's and its ancestors'.
    pub limit: u64,
    /// The file that counts the group's kills, and what it said at first.
    events: PathBuf,
    earlier_kills: u64,
}

impl Cgroup {
    fn find(memberships: &str, mount: &Path) -> Option<Self> {
        memberships.lines().find_map(|line| {
            let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
            let (root, limit, events) = match controllers {
                "" => (mount.to_owned(), "memory.max", "memory.events"),
                "memory" => (mount.join("memory"), "memory.limit_in_bytes", "memory.oom_control"),
                _ => return None,
            };
            // A container may see its own group as the root, under a name that does not exist there.
            let folders: Vec<_> = Path::new(group).ancestors().map(|group| root.join(group)).collect();
            let limits =
                folders.iter().filter_map(|folder| fs::read_to_string(folder.join(limit)).ok()?.trim().parse().ok());
            let limit = limits.min().filter(|&limit| limit < NO_LIMIT)?;
            let events = folders.iter().map(|folder| folder.join(events)).find(|file| file.exists())?;
            Some(Self { limit, earlier_kills: kills(&events), events })
        })
    }

    pub fn has_killed(&self) -> bool {
        kills(&self.events) > self.earlier_kills
    }
}

fn kills(events: &Path) -> u64 {
    let counts = fs::read_to_string(events).unwrap_or_default();
    counts.lines().find_map(|line| line.strip_prefix("oom_kill ")?.parse().ok()).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_limit_above_the_group_holds_in_both_versions() {
        let mount = tempfile::tempdir().unwrap();
        let write = |file: &str, text: &str| {
            let path = mount.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
        };
        write("a/memory.max", "3000\n");
        write("a/b/memory.max", "max\n");
        write("a/b/memory.events", "oom 2\noom_kill 2\n");
        let group = Cgroup::find("0::/a/b\n", mount.path()).unwrap();
        assert_eq!((group.limit, group.has_killed()), (3000, false));
        write("a/b/memory.events", "oom 3\noom_kill 3\n");
        assert!(group.has_killed());

        let limit = || Cgroup::find("5:cpu:/\n4:memory:/docker/1\n0::/\n", mount.path()).map(|group| group.limit);
        write("memory/memory.oom_control", "oom_kill_disable 0\noom_kill 0\n");
        write("memory/memory.limit_in_bytes", "9223372036854771712\n");
        assert_eq!(limit(), None);
        write("memory/memory.limit_in_bytes", "4096\n");
        assert_eq!(limit(), Some(4096));
    }
}
