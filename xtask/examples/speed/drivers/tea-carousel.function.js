function solve(tins, wanted) {
  const isWrapped = wanted < tins[0];
  let low = 0;
  let high = tins.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const isSamePart = tins[middle] < tins[0] === isWrapped;
    if (isSamePart ? tins[middle] < wanted : isWrapped) low = middle + 1;
    else high = middle;
  }
  return tins[low] === wanted ? low : null;
}
