import { createVsCodeHost } from "./host/vscode-host";
import { mount } from "./mount";
import { BriefReport } from "./views/brief-report";

mount("sidebar", createVsCodeHost(), BriefReport);
