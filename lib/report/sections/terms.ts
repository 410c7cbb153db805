import { facts } from "../blocks";
import type { Section } from "../model";

export function termsSection(): Section {
  return {
    title: "Terms",
    annex: true,
    blocks: [
      facts({
        Instance: "One finger, eye, face or voice of a person.",
        "Reference, probe": "What is stored at enrolment, and what is later compared with it.",
        "Transaction, attempt": "One try at unlocking, and each presentation within that try.",
        "Mated, non-mated": "Of the same instance of one person, and of two different people.",
        "Online, offline": "On the device, and by a harness that compares exported samples.",
        "Upper bound": "A rate that the true one does not exceed, at the stated confidence.",
        "Rule of 3": "With no error in N independent trials, the true rate is at most 3/N at 95\u00a0% confidence.",
        "Rule of 30": "With 30 errors, the true rate is within ±30\u00a0% of the observed one at 90\u00a0% confidence.",
        "Clustered bound":
          "A Clopper–Pearson bound on an effective number of trials, which allows for one more person as bad as the " +
          "worst seen. It is the software's own guard, and not part of the standard.",
        ToE: "Target of Evaluation: the device and software that were tested.",
      }),
    ],
  };
}
