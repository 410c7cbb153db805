/** What every part of the page needs to know. */
export interface Setting {
  campaignId: string;
  timeZone: string;
  mayEdit: boolean;
}

export const MINOR = "text-[13px]/5 text-slate-600";
