import { capitalize } from "es-toolkit";
import { MODALITIES } from "@/lib/protocol/modality";
import type { Choice } from "../form/field";

export const MODALITY_CHOICES: Choice[] = MODALITIES.map((value) => ({ value, label: capitalize(value) }));
