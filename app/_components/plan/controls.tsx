import type { ReactNode } from "react";
import type { Modality } from "@/lib/protocol/modality";
import type { PlanPath } from "@/lib/protocol/plan-fields";
import { CheckboxField, RadioField, SelectField } from "../form/choice-fields";
import type { Choice, FieldProps } from "../form/field";
import { NumberField, RateField, ShareField, TimeLimitField } from "../form/number-fields";
import { TextAreaField, TextField } from "../form/text-fields";
import { TimeZoneField } from "../form/time-zone-field";
import { GroupsField } from "./groups-field";
import { InstancesField } from "./instances-field";
import { MODALITY_CHOICES } from "./modality-choices";
import { ModalityField } from "./modality-field";
import { ProfileField } from "./profile-field";

interface Control {
  Input: (props: FieldProps) => ReactNode;
  /** Where a form asks in other words than the report's. */
  label?: string;
  hint?: string | Record<Modality, string>;
  optional?: boolean;
  choices?: Choice<string | boolean>[];
}

export const COUNT_BY_CHOICES: Choice[] = [
  { value: "person", label: "Person", hint: "Each person counts once" },
  { value: "instance", label: "Instance", hint: "A finger or eye, up to two each" },
];

const ProseField = (props: FieldProps): ReactNode => <TextAreaField {...props} rows={2} />;
const MarketField = (props: FieldProps): ReactNode => <GroupsField {...props} shares={{ share: "Share" }} />;

const CountField = (props: FieldProps): ReactNode => <NumberField {...props} whole />;

const text = (hint?: Control["hint"]): Control => ({ Input: TextField, hint });
const prose = (hint: Control["hint"]): Control => ({ Input: ProseField, hint });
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
  modality: { Input: ModalityField, choices: MODALITY_CHOICES },
  threshold: { Input: NumberField, hint: "On the scale of the score files" },
  scoreDirection: radio([
    { value: "similarity", label: "Similarity", hint: "Matches at or above the threshold" },
    { value: "distance", label: "Distance", hint: "Matches at or below the threshold" },
  ]),
  maxAttempts: { Input: CountField, label: "Attempts allowed", hint: "In one transaction" },
  countBy: { ...radio(COUNT_BY_CHOICES), label: "Count subjects by" },
  "claims.far": { Input: RateField, optional: true },
  "claims.frr": { Input: RateField, optional: true },
  attestedFar: { Input: RateField, optional: true, hint: "From the vendor’s own tests. It changes no verdict." },
  attestedFrr: { Input: RateField, optional: true },
  seed: { Input: CountField, hint: "The same seed gives the same bounds" },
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
  enrolmentAttempts: { Input: CountField, optional: true, hint: "Empty for no limit" },
  enrolmentTimeLimitMs: { Input: TimeLimitField },
  people: { Input: CountField, optional: true, hint: "To recruit, drop-outs included" },
  instances: { Input: InstancesField, hint: "What each crew member gives, unless their own record names others." },
  transactions: { Input: CountField, hint: "The profile caps how many count" },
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
  "toe.sensorPlace": text({
    fingerprint: "Such as under the display",
    iris: "Such as above the display",
    face: "Such as above the display",
    voice: "Such as on the bottom edge",
  }),
  "toe.authentication": select([
    { value: "explicit", label: "Explicit", hint: "The user presents on purpose" },
    { value: "passive", label: "Passive", hint: "It takes no effort from the user" },
  ]),
  "toe.capture": prose({
    fingerprint: "Such as one touch.",
    iris: "Such as the frames of one look at the camera.",
    face: "Such as the frames of one glance.",
    voice: "Such as one spoken phrase.",
  }),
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
  "toe.unitCapacity": { Input: CountField },
  "toe.equivalentDevices": { ...prose("Other models that the vendor says these results cover."), optional: true },

  "conditions.party": select(named({ "in-house": "In-house", "third-party": "Third-party" })),
  "conditions.place": prose("The baseline is indoors."),
  "conditions.light": prose("Its kind and level, such as 400 lx of office light."),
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
