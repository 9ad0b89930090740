// The gallery's sorts on two real workers against one.

import { measure, savedTable } from "../tables.js";
import { inFreshBrowser, row } from "./measures.js";

const KEYS = 1 << 22;
/** Every sort for a network that takes any keys on two processors. */
const SORTS = ["compare-split", "bitonic-hypercube", "bitonic-mesh", "odd-even", "shellsort", "shearsort", "quicksort-hypercube", "bucket-parallel", "sample", "merge-tree", "batcher"];

const onTwoWorkers = (id) =>
  inFreshBrowser(async (site) => {
    const page = await site.open(`#/measure?example=${id}&n=${KEYS}&workers=2&repeats=7`);
    await measure(page);
    return { id, ...(await savedTable(page)).at(-1) };
  });

export async function realSpeedUp() {
  const sorts = [];
  for (const id of SORTS) sorts.push(await onTwoWorkers(id));
  sorts.sort((a, b) => b.speed_up - a.speed_up);

  // Measured again, since the best of eleven is also likely to have been the luckiest.
  const best = await onTwoWorkers(sorts[0].id);
  const error = Math.abs(best.model_speed_up / best.speed_up - 1);
  row("2²² keys on two workers against one, the gallery's best sort", `${best.id}: ${best.time_ms.toFixed(0)} ms against ${best.baseline_ms.toFixed(0)}, a speed-up of ${best.speed_up.toFixed(2)}`);
  row("The fitted model for that run", `a speed-up of ${best.model_speed_up.toFixed(2)}, ${(100 * error).toFixed(0)}% off`);
  row("The speed-ups of the other sorts", sorts.slice(1).map(({ id, speed_up }) => `${id} ${speed_up.toFixed(2)}`).join(", "));
}
