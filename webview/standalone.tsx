import type { Recording } from "../src/format/recording";
import { createRecordedHost } from "./host/recorded-host";
import { mount } from "./mount";
import { followColorScheme } from "./standalone/color-scheme";
import { RecordedReport } from "./standalone/recorded-report";

const recording = JSON.parse(document.getElementById("recording")?.textContent ?? "") as Recording;

followColorScheme();
mount("standalone", createRecordedHost(recording), RecordedReport);
