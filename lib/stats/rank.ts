/** How many of the sorted values come before the first that fails `isBefore`. */
export function rank<Value>(sorted: ArrayLike<Value>, isBefore: (value: Value) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(sorted[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}
