import type { Actor, Role } from "@/lib/platform/permissions";

export const PASSWORD = "a long enough password";

function user(number: number, name: string, role: Role): Actor {
  return { id: `00000000-0000-4000-8000-00000000000${number}`, name, email: `${name.toLowerCase()}@lab.test`, role };
}

// Each name begins as the role does. Rita manages a rival vendor's campaigns and belongs to no other.
export const ada = user(1, "Ada", "administrator");
export const mia = user(2, "Mia", "lab-manager");
export const eve = user(3, "Eve", "evaluator");
export const cem = user(4, "Cem", "certifier");
export const rita = user(5, "Rita", "lab-manager");
