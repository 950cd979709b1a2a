function solve(rehearsals, clearing) {
  const starts = new Int32Array(rehearsals.map((it) => it.start)).sort();
  const ends = new Int32Array(rehearsals.map((it) => it.end)).sort();
  let freed = 0;
  for (const start of starts) {
    if (ends[freed] + clearing <= start) freed++;
  }
  return starts.length - freed;
}
