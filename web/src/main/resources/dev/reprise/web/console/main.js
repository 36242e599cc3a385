import { html, render } from "./preact.js";
import { App } from "./shell/app.js";

render(html`<${App} />`, document.getElementById("console"));
