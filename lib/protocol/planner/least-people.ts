/** The planner's range. The Rule of 30 for a FAR of 1:1,000,000 needs 7,747 people. */
const FEWEST_PEOPLE = 3;
export const MOST_PEOPLE = 10_000;

/** A crew that is enough while one person fewer is not, or null if none in range is. Large crews are tried last. */
export function leastPeople(isEnough: (people: number) => boolean, from = FEWEST_PEOPLE): number | null {
  let [low, high] = [from - 1, from];
  while (!isEnough(high)) {
    if (high >= MOST_PEOPLE) return null;
    [low, high] = [high, Math.min(MOST_PEOPLE, Math.ceil(high * 1.5))];
  }
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (isEnough(middle)) high = middle;
    else low = middle;
  }
  return high;
}
