const withQuery = (path: string, query: Record<string, string>): string => `${path}?${new URLSearchParams(query)}`;

export const dayHref = (campaignId: string, date: string): string =>
  withQuery(`/campaigns/${campaignId}/today`, { date });

export const stationHref = (campaignId: string, session: string): string =>
  withQuery(`/campaigns/${campaignId}/station`, { session });

/** Without a subject, everyone's. */
export const slipHref = (campaignId: string, subject?: string): string =>
  withQuery(`/print/${campaignId}/slip`, subject ? { subject } : {});

export const daySheetHref = (campaignId: string, query: { date: string; names?: "1" }): string =>
  withQuery(`/print/${campaignId}/day`, query);

export const icsHref = (campaignId: string, whose: { subject: string } | { evaluator: string }): string =>
  withQuery(`/api/campaigns/${campaignId}/calendar`, whose);
