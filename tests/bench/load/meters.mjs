// What Linux says that a process has used.
import { readFileSync, readdirSync } from "node:fs";

export const sum = (xs) => xs.reduce((a, b) => a + b, 0);
const proc = (path) => readFileSync(`/proc/${path}`, "utf8");
const threadMicros = (pid) => (tid) => parseInt(proc(`${pid}/task/${tid}/schedstat`)) / 1000;

export const rssKiB = (pid) => Number(/VmRSS:\s+(\d+)/.exec(proc(`${pid}/status`))[1]);
export const cpuMicros = (pid) =>
  pid ? sum(readdirSync(`/proc/${pid}/task`).map(threadMicros(pid))) : 0;
export const kernelMicros = (pid) => proc(`${pid}/stat`).split(") ")[1].split(" ")[12] * 1e4;
/** By the hypervisor, from all cores. */
export const stolenMillis = () => proc("stat").split(/\s+/)[8] * 10;
