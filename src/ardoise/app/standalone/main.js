/** Where the site and the single file start. Only `scripts/site` can put this folder together. */

import "./install.js";
import "../app.js";
