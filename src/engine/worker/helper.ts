import { TABLE_FORMATS } from "../../readers/formats";
import { serveJobs } from "../../threads/batch";
import { ASSESS_MODEL, DECOMPOSE, RUN_PASSES } from "../jobs";

serveJobs([...TABLE_FORMATS.flatMap(({ jobs = [] }) => jobs), ASSESS_MODEL, RUN_PASSES, DECOMPOSE]);
