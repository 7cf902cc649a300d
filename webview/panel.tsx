import { createVsCodeHost } from "./host/vscode-host";
import { mount } from "./mount";
import { capturePlots } from "./pictures/capture";
import { FullReport } from "./views/full-report";

mount("panel", createVsCodeHost(capturePlots), FullReport);
