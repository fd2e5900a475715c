/** The frame of "Referee and solver", where owners of the boxes type in a real position. */

import { cardOf, cards } from "../core/device.js";
import { _ } from "../core/i18n.js";
import { go } from "../core/router.js";
import { loadReferee } from "../games/index.js";
import { menu } from "../ui/fields.js";
import { page, sides } from "../ui/page.js";

/** @type {import("../core/router.js").Opener} */
export async function open([game = cards[0].id]) {
  const card = cardOf(game);
  const panel = (await loadReferee(card)).referee(card);
  const games = cards.map(({ id, title }) => /** @type {[string, string]} */ ([id, title]));
  const choose = async (/** @type {string} */ id) => {
    await go(`/referee/${id}`, { replace: true });
    // Arrow keys walk through the games, so the menu keeps the focus.
    document.querySelector("select")?.focus();
  };
  return {
    draw: () => {
      const [position, questions] = panel.draw();
      const chooser = menu(_("Game"), games, game, choose);
      return page({ title: _("Referee and solver") }, sides([chooser, position], questions));
    },
    key: (event) => panel.key?.(event),
  };
}
