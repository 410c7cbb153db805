import type { Evaluation } from "@/lib/protocol/evaluation";
import type { Plan } from "@/lib/protocol/plan";
import type { Role } from "@/lib/platform/permissions";

export interface NextStep {
  title: string;
  why: string;
  /** The campaign's page on which it is done, or with a leading slash the lab's. */
  page: string;
}

export interface Preparation extends NextStep {
  done: boolean;
}

export interface Groundwork {
  plan: Plan;
  evaluation: Evaluation;
  units: number;
  /** Of the campaign's active members. */
  roles: Role[];
  labIsNamed: boolean;
  selfApproval: boolean;
}

export function recruitment({ progress, recruiting }: Evaluation): Preparation {
  const advice = recruiting.advice.join(" ");
  const done = progress.recruited > 0 && advice === "";
  if (progress.recruited > 0 && !done) return { title: "Recruit more people", why: advice, page: "composition", done };
  const why = "Add people one by one or from a file. Only those on the roster count.";
  return { title: "Recruit the crew", why, page: "crew", done };
}

/** What a lab does before collection, in order. A test of offline scores alone has no phones, and nobody to recruit. */
export function preparations({ plan, evaluation, units, roles, labIsNamed, selfApproval }: Groundwork): Preparation[] {
  const forSessions: Preparation[] = [
    {
      title: "List the device units",
      why: "Each phone needs its serial number before a session can be booked on it.",
      page: "toe",
      done: units > 0,
    },
    {
      title: "Choose the size of the crew",
      why: "The planner works out how many people the claims need.",
      page: "planner",
      done: plan.people !== null,
    },
    recruitment(evaluation),
  ];
  return [
    {
      title: "Enter the claims",
      why: "A verdict needs a claimed FAR or FRR, and so does the size of the crew.",
      page: "plan",
      done: plan.claims.far !== null || plan.claims.frr !== null,
    },
    {
      title: "Describe the Target of Evaluation",
      why: "The report must state what was tested, and under which conditions.",
      page: "toe",
      done: !evaluation.findings.some(({ code, justification }) => code === "not-recorded" && !justification),
    },
    ...(plan.offlineOnly ? [] : forSessions),
    {
      title: "Add the evaluators and a certifier",
      why: "Only members see the campaign, and its report needs a certifier’s approval.",
      page: "members",
      done: selfApproval || roles.includes("certifier"),
    },
    {
      title: "Name the lab",
      why: "Every report prints the lab’s name and address.",
      page: "/lab",
      done: labIsNamed,
    },
  ];
}
