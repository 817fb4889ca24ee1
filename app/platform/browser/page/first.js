// The first thing that runs. The running game's totals get their frame before the program takes the processor.

import { nextFrame } from "./frames.js";
import { showGlance } from "./glance.js";

document.body.dataset.started = "yes";
Promise.resolve(showGlance() && nextFrame()).then(() => import("./start.js"));
