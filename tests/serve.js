/** Serves the front end, with a real session behind it, to any browser on this machine. */

import { startBridge } from "./support/bridge.js";
import { scratchFolder } from "./support/page.js";

console.log((await startBridge(process.argv[2] ?? scratchFolder())).url);
