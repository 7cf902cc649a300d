import { createVsCodeHost } from "./host/vscode-host";
import { mount } from "./mount";
import { FullReport } from "./views/full-report";

mount("panel", createVsCodeHost(), FullReport);
