import { observationRow } from "./found";
import type { Rule } from "./rule";

export const selfieStick: Rule = {
  code: "selfie-stick",
  level: "deviation",
  clause: "6.1.4.2",
  title: "A selfie stick or other aid was used",
  area: "plan",
  check({ campaign, plan }) {
    const rows = campaign.observations.filter(({ kind }) => kind === "selfie-stick").map(observationRow);
    return (
      plan.modality === "face" &&
      (plan.conditions.selfieStick || rows.length > 0) && {
        message: "Subjects should take their own face images without aids.",
        rows,
      }
    );
  },
};
