// Times Interactive Sudoku Solver on one puzzle: node iss_driver.mjs CHECKOUT FILE
// It prints the number of solutions up to 2, and the seconds of the best of several runs in a warm process.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [checkout, file] = process.argv.slice(2);
globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";
const { SimpleSolver } = await import(pathToFileURL(`${checkout}/js/sandbox/simple_solver.js`));
const text = readFileSync(file, "utf8");

let best = Infinity;
let solutions = 0;
for (let runs = 0, spent = 0; runs < 12 && spent < 1; ++runs) {
  const start = performance.now();
  solutions = [...new SimpleSolver().solutions(text, 2)].length;
  const seconds = (performance.now() - start) / 1000;
  best = Math.min(best, seconds);
  spent += seconds;
}
console.log(solutions, best);
