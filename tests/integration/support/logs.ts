import { importFile, newCampaign } from "./lab";

const HEADER = "timestamp,device,subject,kind,transaction,attempt,outcome,duration_ms";

/** A is accepted at once. B needs two attempts on the second day, and is rejected on the third. */
export const LOG_ROWS = [
  "2027-03-01 09:00,D1,A,enrol,1,1,accept,9000",
  "2027-03-01 09:05,D2,B,enrol,1,1,accept,8000",
  "2027-03-01 09:06,D2,B,practice,1,1,reject,700",
  "2027-03-02 10:00,D1,A,mated,1,1,accept,500",
  "2027-03-02 10:05,D2,B,mated,1,1,fta,600",
  "2027-03-02 10:06,D2,B,mated,1,2,accept,700",
  "2027-03-03 11:00,D2,B,mated,2,1,reject,800",
];

export const logFile = (rows = LOG_ROWS) => [HEADER, ...rows, ""].join("\n");

export const importLog = (campaignId: string, rows = LOG_ROWS, name = "log.csv") =>
  importFile(campaignId, logFile(rows), name, "log");

export async function crewedCampaign() {
  const campaignId = await newCampaign({ offlineOnly: false });
  await importFile(
    campaignId,
    "subject,age,gender,name\nA,30,female,\nB,40,male,Synthetic Brambleton\n",
    "crew.csv",
    "crew",
  );
  return campaignId;
}

export async function loggedCampaign() {
  const campaignId = await crewedCampaign();
  await importLog(campaignId);
  return campaignId;
}
