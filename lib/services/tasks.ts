// What the child process can do. A task takes plain data and a progress callback, and never touches the database.
export { latestLogTime } from "./campaigns/latest-log-time.task";
export { readCrew } from "./crew/read-crew.task";
export { evaluateInputs } from "./evaluations/evaluate-inputs.task";
export { readFolderZip } from "./folders/read-folder-zip.task";
export { writeDemoZip } from "./folders/write-demo-zip.task";
export { writeFolderZip } from "./folders/write-folder-zip.task";
export { writeHarnessList } from "./harness/write-harness-list.task";
export { readLog } from "./imports/read-log.task";
export { readScoreFile } from "./imports/read-score-file.task";
export { queryLog } from "./log/query-log.task";
export { forecastCrew } from "./planner/forecast-crew.task";
export { renderReport } from "./reports/render-report.task";
export { writeIssuedFiles } from "./reports/write-issued-files.task";
export { scheduleVisits } from "./sessions/schedule-visits.task";
