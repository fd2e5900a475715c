/** What went wrong, and what to do about it. */

import { isOneFile } from "built:contents";
import { _ } from "../core/i18n.js";

/** @param {import("./engine.js").Failure | null} failure */
export function explainFailure(failure) {
  if (!failure) return _("Something went wrong. Nothing is lost: try again.");
  if (failure.kind === "refused") return failure.message;
  if (failure.kind === "old-browser" || /CompileError|SyntaxError/.test(failure.message))
    return _(
      "This browser cannot run Ardoise's engine. It needs Chrome 112, Firefox 114, Safari 16.4 or later, with WebAssembly allowed.",
    );
  if (failure.kind === "download")
    return isOneFile
      ? _("This copy of Ardoise is incomplete. Download the file again.")
      : _("Ardoise could not be downloaded. Check the connection, then try again.");
  return _(
    "Ardoise's engine has stopped, perhaps for lack of memory. Your games are kept. Close other tabs, then try again.",
  );
}

/** @param {"full" | "forbidden"} fault */
export function explainStorage(fault) {
  return fault === "full"
    ? _("Nothing more can be saved: this device is full. Free some space to carry on.")
    : _(
        "Nothing can be saved: this browser does not let Ardoise store anything. Allow this site's data, or leave private browsing.",
      );
}
