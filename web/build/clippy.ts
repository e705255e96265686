// Clippy on the shim, which compiles only with the flags that `cargo` here sets.

import { cargo } from "./rust.ts";

cargo("clippy", "--all-features", "--", "-D", "warnings");
