import { spawn } from "node:child_process";

// Starts its arguments as npm does: under its name, through a shell that stays and passes no signal on.
process.title = "npm exec";
spawn("sh", ["-c", '"$@"; exit', "sh", ...process.argv.slice(2)], { stdio: "inherit" });
