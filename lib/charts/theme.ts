/** Shared by charts and the report's layout. */
export const COLOURS = {
  ink: "#0f172a",
  muted: "#475569",
  line: "#94a3b8",
  fill: "#cbd5e1",
  grid: "#e2e8f0",
  wash: "#f1f5f9",
  accent: "#1d4ed8",
  second: "#b45309",
  tint: "#fefce8",
  tintEdge: "#ca8a04",
} as const;

export const VERDICT_COLOURS = { supported: "#166534", inconclusive: "#92400e", "not-supported": "#b91c1c" } as const;

export const CHART_WIDTH = 560;

/** The PDF embeds the first, and pages load the second. */
export const CHART_FONT = "Inter, 'Inter Variable', sans-serif";
