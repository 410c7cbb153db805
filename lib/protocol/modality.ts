export const MODALITIES = ["fingerprint", "face", "iris", "voice"] as const;
export type Modality = (typeof MODALITIES)[number];

const bothSides = (...parts: string[]): string[] => parts.flatMap((part) => [`right-${part}`, `left-${part}`]);

/** The instances that a form offers. A face or a voice is the person's only one, and needs no name. */
export function instanceChoices(modality: Modality, takesSeveralAtOnce: boolean): string[] {
  if (modality === "iris") return takesSeveralAtOnce ? ["both-eyes"] : bothSides("eye");
  if (modality !== "fingerprint") return [];
  return takesSeveralAtOnce ? bothSides("hand") : bothSides("thumb", "index", "middle", "ring", "little");
}
