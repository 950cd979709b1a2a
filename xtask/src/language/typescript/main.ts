import { readFileSync } from "node:fs";

const tokens = readFileSync(0, "utf8").split(/\s+/).filter(Boolean).values();
const next = (): string => tokens.next().value ?? "";

// For example: const n = Number(next());
throw new Error("read the input and print the answer");
