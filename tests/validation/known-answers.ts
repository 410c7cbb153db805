import { type Check, checkAnswers, fixture, PUBLIC_DATA, publicFile } from "../support/answers";
import { upperbound } from "../support/cli";

type Case = [name: string, answers: string, command: string[]];

const campaign = (name: string): Case => [name, fixture(`${name}.expected.json`), ["evaluate", fixture(name)]];

const scores = (find: (path: string) => string, file: string, answers: string, ...options: string[]): Case => [
  file,
  find(`${answers}.expected.json`),
  ["analyse", find(file), ...options],
];

/** Each case is run through the built command. Its answers come from another implementation. */
export function knownAnswers(): [name: string, checks: Check[]][] {
  const cases = [
    campaign("clean-campaign"),
    campaign("faulty-campaign"),
    scores(fixture, "lopsided.csv", "lopsided", "--threshold=50"),
  ];
  if (PUBLIC_DATA) {
    cases.push(
      scores(publicFile, "nist-bssr1/finger-left.csv", "nist-bssr1/finger-left", "--threshold=40"),
      scores(publicFile, "nist-bssr1/face-G.csv", "nist-bssr1/face-G", "--threshold=76"),
      scores(publicFile, "bob/dev-4col.txt", "bob/dev-4col", "--threshold=-0.0048305"),
      scores(publicFile, "bob/scores-ztnorm-dev", "bob/scores-ztnorm-dev", "--distance", "--threshold=-0.73378257"),
    );
  }
  return cases.map(([name, answers, command]) => [
    name,
    checkAnswers(upperbound(...command, "--json").json(), answers),
  ]);
}
