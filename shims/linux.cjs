// Solutions ask for the platform to choose between the judge's input and a file of their own. The judge runs Linux.
"use strict";

// Node's own modules look at the platform when they are loaded, and must see the true one.
require("readline");
Object.defineProperty(require("os"), "EOL", { value: "\n" });
Object.defineProperty(process, "platform", { value: "linux" });
