import { capitalize } from "es-toolkit";
import type { ReactNode } from "react";
import { MODALITIES } from "@/lib/protocol/modality";
import type { PlanPath } from "@/lib/protocol/plan-fields";
import { CheckboxField, RadioField, SelectField } from "../form/choice-fields";
import type { Choice, FieldProps } from "../form/field";
import { NumberField, RateField, ShareField, TimeLimitField } from "../form/number-fields";
import { TextAreaField, TextField } from "../form/text-fields";
import { TimeZoneField } from "../form/time-zone-field";
import { GroupsField } from "./groups-field";
import { InstancesField } from "./instances-field";
import { ProfileField } from "./profile-field";

interface Control {
  Input: (props: FieldProps) => ReactNode;
  /** Where a form asks in other words than the report's. */
  label?: string;
  hint?: string;
  optional?: boolean;
  choices?: Choice<string | boolean>[];
}

export const COUNT_BY_CHOICES: Choice[] = [
  { value: "person", label: "Person", hint: "Each person counts once" },
  { value: "instance", label: "Instance", hint: "A finger or eye, up to two each" },
];

const ProseField = (props: FieldProps): ReactNode => <TextAreaField {...props} rows={2} />;
const MarketField = (props: FieldProps): ReactNode => <GroupsField {...props} shares={{ share: "Share" }} />;

const text = (hint?: string): Control => ({ Input: TextField, hint });
const prose = (hint: string): Control => ({ Input: ProseField, hint });
const radio = (choices: Choice[]): Control => ({ Input: (props) => <RadioField {...props} choices={choices} /> });

function select(choices: Choice<string | boolean>[], hint?: string): Control {
  return { Input: (props) => <SelectField {...props} choices={choices} />, choices, hint };
}

const named = (labels: Record<string, string>): Choice[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

/** How a form asks for each field of a plan. */
export const CONTROLS: Record<PlanPath, Control> = {
  name: text("It heads the report, so name the device and its build."),
  profile: { Input: ProfileField },
  timeZone: { Input: TimeZoneField },
  modality: select(MODALITIES.map((value) => ({ value, label: capitalize(value) }))),
  threshold: { Input: NumberField, hint: "On the scale of the score files" },
  scoreDirection: radio([
    { value: "similarity", label: "Similarity", hint: "Matches at or above the threshold" },
    { value: "distance", label: "Distance", hint: "Matches at or below the threshold" },
  ]),
  maxAttempts: { Input: NumberField, label: "Attempts allowed", hint: "In one transaction" },
  countBy: { ...radio(COUNT_BY_CHOICES), label: "Count subjects by" },
  "claims.far": { Input: RateField, optional: true },
  "claims.frr": { Input: RateField, optional: true },
  attestedFar: { Input: RateField, optional: true, hint: "From the vendor’s own tests. It changes no verdict." },
  attestedFrr: { Input: RateField, optional: true },
  seed: { Input: NumberField, hint: "The same seed gives the same bounds" },
  offlineOnly: {
    Input: CheckboxField,
    label: "Offline scores alone, no device log",
    hint: "The scores are taken on trust, and the report says so.",
  },
  oneWay: { Input: CheckboxField, hint: "Each pair of people is compared in one direction only." },
  mismatchTolerance: {
    Input: ShareField,
    label: "Tolerated mismatches",
    hint: "Share of attempts on which device and offline scores may disagree",
  },
  timeLimitMs: { Input: TimeLimitField },
  enrolmentAttempts: { Input: NumberField, optional: true, hint: "Empty for no limit" },
  enrolmentTimeLimitMs: { Input: TimeLimitField },
  people: { Input: NumberField, optional: true, hint: "To recruit, drop-outs included" },
  instances: { Input: InstancesField, hint: "Each new crew member starts with these." },
  transactions: { Input: NumberField, hint: "The profile caps how many count" },
  market: {
    Input: MarketField,
    hint: "Who the device is sold to. Write ages and skin tones as ranges, such as 18–30 or 51+.",
  },

  "toe.vendor": text(),
  "toe.product": text(),
  "toe.hardware": text(),
  "toe.operatingSystem": text(),
  "toe.firmware": text("As the device log writes it. Every row is checked against it."),
  "toe.algorithm": text(),
  "toe.sdk": text(),
  "toe.fingers": select(named({ one: "One finger", several: "Several fingers" })),
  "toe.eyes": select(named({ one: "One eye", both: "Both eyes" })),
  "toe.light": select([
    { value: "near-infrared", label: "Near-infrared" },
    { value: "visible", label: "Visible light", hint: "The crew’s eye colours must then be recorded" },
  ]),
  "toe.speech": select(named({ "text-dependent": "Text-dependent", "text-independent": "Text-independent" })),
  "toe.sensorType": select([
    { value: "embedded", label: "Embedded", hint: "It has other uses too, as a camera does" },
    { value: "dedicated", label: "Dedicated", hint: "It is there for biometrics alone" },
  ]),
  "toe.sensorModel": text(),
  "toe.sensorPlace": text("Such as under the display"),
  "toe.authentication": select([
    { value: "explicit", label: "Explicit", hint: "The user presents on purpose" },
    { value: "passive", label: "Passive", hint: "It takes no effort from the user" },
  ]),
  "toe.capture": prose("Such as one touch, or the frames of one glance."),
  "toe.transaction": prose("When one try at unlocking starts and ends."),
  "toe.ftaPolicy": prose("When the device gives up on a sample, and whether that uses an attempt."),
  "toe.adaptsReferences": select([
    { value: true, label: "Adapts references in use" },
    { value: false, label: "Keeps references as enrolled" },
  ]),
  "toe.adaptationEmulation": prose("How the test brought references to the state of everyday use."),
  "toe.customisation": prose("Logging, a lifted lock-out, sample export. Write “Nothing” if nothing was."),
  "toe.referenceStorage": select(
    named({
      restored: "Restored before each session",
      "held-on-unit": "Held on one unit",
      "enrolled-each-visit": "Enrolled anew each visit",
    }),
    "A phone usually holds one person’s references, and the crew comes back on later days.",
  ),
  "toe.unitCapacity": { Input: NumberField },
  "toe.equivalentDevices": { ...prose("Other models that the vendor says these results cover."), optional: true },

  "conditions.party": select(named({ "in-house": "In-house", "third-party": "Third-party" })),
  "conditions.place": prose("The baseline is indoors."),
  "conditions.light": prose("Its kind and level."),
  "conditions.noise": prose("The baseline is a quiet room."),
  "conditions.posture": prose("The baseline is hand-held."),
  "conditions.devicePosition": prose("Distance and angle from the mouth."),
  "conditions.selfieStick": { Input: CheckboxField, hint: "Using one is a deviation from 6.1.4.2." },
  "conditions.training": prose("The practice that a subject may have first."),
  "conditions.instructions": prose("What subjects are told, and in what form."),
  "conditions.disengagement": prose("What a subject does away from the device. Needed if transactions share a date."),
  "conditions.harness": prose("The software that computes the offline scores, and who ran it."),
  "conditions.followsParts1And2": {
    Input: CheckboxField,
    label: "The lab states that it followed ISO/IEC 19795-1 and 19795-2",
    hint: "The report prints this as the lab’s own statement. Upperbound cannot check it.",
  },
};
