const lines = require("readline").createInterface({ input: process.stdin });
globalThis.runs = (globalThis.runs ?? 0) + 1;

lines.on("line", (mood) => {
  if (mood === "count") console.log(Math.max(globalThis.runs, 1), process.env.MOOD ?? "none");
  if (mood === "spoil") {
    Math.max = () => 9;
    process.env.MOOD = "spoilt";
    console.log = () => {};
  }
  if (mood === "throw") throw new Error("on purpose");
  if (mood === "write") require("fs").writeFileSync("output.txt", "16");
  if (mood === "exit") {
    setTimeout(() => console.log("too late"), 1);
    process.stdout.write("so far");
    process.exit(7);
  }
  if (mood === "later") {
    process.on("exit", () => console.log("last"));
    setTimeout(() => console.log("later"), 20);
  }
  while (mood === "loop");
});
