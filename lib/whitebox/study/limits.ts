/** The least and the most of each count in a design. */
export const STUDY_LIMITS: Record<"templates" | "draws" | "genuine" | "impostor", [number, number]> = {
  templates: [1, 10_000],
  draws: [2, 1000],
  genuine: [2, 10_000],
  impostor: [2, 1_000_000],
};
