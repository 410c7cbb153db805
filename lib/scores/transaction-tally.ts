import type { NonMatedCounts } from "@/lib/stats/far";
import type { MatedCounts } from "@/lib/stats/frr";
import { NO_PAIRS, type PairRow } from "@/lib/stats/pairs";
import type { CountBy } from "@/lib/stats/types";
import { PairCounter } from "./pair-counter";
import { hasIdentity, type IndexedProbe, type ScoreIndex } from "./score-index";

/** What one transaction gave. Where each row is a transaction, it is all the rows of a probe. */
export interface Tallied {
  /** Its first attempt. */
  probe: IndexedProbe;
  matedTrials: number;
  matedErrors: number;
  nonMatedTrials: number;
  /** For each false accept, the reference's instance code. */
  accepted: number[];
  /** The same person's other instances that it matched. They are no trials, but they show swapped labels. */
  ownMatches: number[];
}

/** Turns comparisons into transactions: any attempt's match is the transaction's. Probes must come in the index's order. */
export class TransactionTally {
  private readonly people: PairRow[];
  private readonly instances: NonMatedCounts["instances"];
  private readonly mated: MatedCounts[];
  private readonly byPerson: PairCounter;
  private readonly byInstance: PairCounter | undefined;
  /** For each reference, the last transaction that was tried against it, and the last that matched it. */
  private readonly tried: Int32Array;
  private readonly matched: Int32Array;
  private readonly transactions: Tallied[] = [];
  private current!: Tallied;
  private transaction = 0;
  private rowIsTransaction = false;
  private probe: IndexedProbe | undefined;

  constructor(
    private readonly index: ScoreIndex,
    countBy: CountBy,
  ) {
    const { people, instances } = index;
    this.people = people.map(() => NO_PAIRS);
    this.mated = people.map(() => ({ errors: 0, transactions: [] }));
    this.byPerson = new PairCounter(people.length);
    this.tried = new Int32Array(instances.length);
    this.matched = new Int32Array(instances.length);
    if (countBy === "person") return;
    this.instances = instances.map(({ person }) => ({ person, others: NO_PAIRS.others }));
    this.byInstance = new PairCounter(instances.length);
  }

  begin(probe: IndexedProbe): void {
    const last = this.probe;
    const newInstance = probe.instanceCode !== last?.instanceCode;
    if (newInstance) this.endInstance(probe.subject !== last?.subject);
    if (newInstance || probe.transaction === "" || probe.transaction !== last?.transaction) {
      this.current = { probe, matedTrials: 0, matedErrors: 0, nonMatedTrials: 0, accepted: [], ownMatches: [] };
      this.transaction = this.transactions.push(this.current);
    }
    this.probe = probe;
    this.rowIsTransaction = !hasIdentity(probe);
    if (newInstance) this.mated[this.personOf(probe)]!.transactions.push(0);
  }

  /** A non-mated comparison that has a score. */
  addNonMated(reference: number, person: number, match: boolean): void {
    if (this.isFirst(this.tried, reference)) {
      this.byPerson.addTrial(person);
      this.byInstance?.addTrial(reference);
      this.current.nonMatedTrials++;
    }
    if (match && this.isFirst(this.matched, reference)) {
      this.byPerson.addError(person);
      this.current.accepted.push(reference);
    }
  }

  addOwnMatch(reference: number): void {
    if (this.isFirst(this.matched, reference)) this.current.ownMatches.push(reference);
  }

  /** A mated comparison, failed or not. Its transaction is an error until an attempt matches. */
  addMated(reference: number, person: number, match: boolean): void {
    const counts = this.mated[person]!;
    if (this.isFirst(this.tried, reference)) {
      counts.transactions[counts.transactions.length - 1]!++;
      counts.errors++;
      this.current.matedTrials++;
      this.current.matedErrors++;
    }
    if (match && this.isFirst(this.matched, reference)) {
      counts.errors--;
      this.current.matedErrors--;
    }
  }

  finish(): { nonMated: NonMatedCounts; mated: MatedCounts[]; transactions: Tallied[] } {
    this.endInstance(true);
    return {
      nonMated: { people: this.people, instances: this.instances },
      mated: this.mated,
      transactions: this.transactions,
    };
  }

  private isFirst(last: Int32Array, reference: number): boolean {
    if (last[reference] === this.transaction) return this.rowIsTransaction;
    last[reference] = this.transaction;
    return true;
  }

  private personOf(probe: IndexedProbe): number {
    return this.index.instances[probe.instanceCode]!.person;
  }

  private endInstance(endsPerson: boolean): void {
    if (!this.probe) return;
    if (this.instances) this.instances[this.probe.instanceCode]!.others = this.byInstance!.take().others;
    if (endsPerson) this.people[this.personOf(this.probe)] = this.byPerson.take();
  }
}
