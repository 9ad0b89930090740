// The paper's LP written out in full, for HiGHS to solve beside us.

import loadHighs from "highs";

const [TOTAL_RATE, DELTA, CORES] = [60, 8, 3];

/** `flows` are [coflow, src, dst, size, weight]; releases are zero. */
function orderingLp(flows) {
  const coflows = [...new Set(flows.map(([coflow]) => coflow))];
  const loads = new Map();
  const add = (resource, coflow, load) => {
    if (!loads.has(resource)) loads.set(resource, coflows.map(() => 0));
    loads.get(resource)[coflows.indexOf(coflow)] += load;
  };
  for (const [coflow, src, dst, size] of flows) {
    for (const port of [`in${src}`, `out${dst}`]) {
      add(`${port} volume`, coflow, size / TOTAL_RATE);
      add(`${port} circuits`, coflow, DELTA / CORES);
    }
  }
  // x_a_b, for a < b, means that a ends before b.
  const row = (load, m) => {
    const terms = load.map((c, other) => (other === m || c === 0 ? "" : other < m ? `- ${c} x_${other}_${m}` : `+ ${c} x_${m}_${other}`));
    return `T${m} ${terms.join(" ")} >= ${load.slice(m).reduce((sum, c) => sum + c)}`;
  };
  const objective = coflows.map((coflow, m) => `${flows.find((flow) => flow[0] === coflow)[4]} T${m}`).join(" + ");
  const rows = [...loads.values()].flatMap((load) => coflows.map((_, m) => row(load, m)));
  const bounds = coflows.flatMap((_, b) => coflows.slice(0, b).map((_, a) => `0 <= x_${a}_${b} <= 1`));
  return ["Minimize", objective, "Subject To", ...rows, "Bounds", ...bounds, "End"].join("\n");
}

/** The exact optimum, and the seconds that HiGHS took to read and solve the LP. */
export async function solveWithHighs(flows) {
  const [highs, lp] = [await loadHighs(), orderingLp(flows)];
  const started = performance.now();
  const { ObjectiveValue } = highs.solve(lp);
  return { optimum: ObjectiveValue, seconds: (performance.now() - started) / 1000 };
}
