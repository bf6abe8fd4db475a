// The row of things that a player can do, during the game and after it.

import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h, refresh } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";

/** @import { Screen } from "./screen.js" */

/** @param {Screen} screen */
export function actions(screen) {
  const element = h("div", { class: "actions" });
  screen.parts.push(() => refresh(element, screen.session.isOver ? afterGame(screen) : duringGame(screen)));
  return element;
}

/**
 * @param {import("../lib/icons.js").IconName} name
 * @param {string} message
 * @param {() => unknown} onclick
 * @param {boolean} [enabled]
 */
function action(name, message, onclick, enabled = true) {
  const attributes = { class: "button quiet", icon: name, "aria-disabled": !enabled && "true" };
  return button(t(message), () => enabled && onclick(), attributes);
}

/** @param {Screen} screen */
function takeBack(screen) {
  const { view, session } = screen;
  // The move to take back must be one's own.
  const least = session.sides.length === 1 && view.turn === session.actor ? 2 : 1;
  return action("undo", "ui-take-back", () => screen.act("take_back"), view.plies >= least && !view.request);
}

/** @param {Screen} screen */
function duringGame(screen) {
  const { view, session } = screen;
  if (!screen.canPlay) return [];
  return [
    takeBack(screen),
    session.allowsAdvice && action("hint", "ui-hint", () => screen.askHint(), session.sides.includes(view.turn)),
    view.clock && action("pause", "ui-pause", () => screen.act("pause"), view.clock.running !== null && !view.request),
    action("draw", "ui-offer-draw", () => screen.act("offer_draw"), view.draw_offer === null),
    action("flag", "ui-resign", () => askToResign(screen)),
  ];
}

/** @param {Screen} screen */
function afterGame(screen) {
  const { view, session } = screen;
  const plays = session.sides.length > 0;
  const endedByMove = view.ending && !["agreement", "resignation", "timeout"].includes(view.ending);
  const rematch = () => (screen.view.rematch ? screen.goToRematch() : screen.act("rematch"));
  return [
    plays && endedByMove && view.mode !== "two_devices" && !view.rematch && takeBack(screen),
    action("chart", "ui-review", () => screen.askReview(), view.plies > 0 && screen.extra !== "review"),
    (plays || view.rematch) && action("repeat", "ui-rematch", rematch, !view.request),
    h("a", { class: "button quiet", href: "/" }, icon("plus"), t("ui-new-game")),
  ];
}

/** @param {Screen} screen */
function askToResign(screen) {
  const { sides } = screen.session;
  const choices = sides.map((by) => {
    const resign = () => {
      dialog.close();
      screen.act("resign", { by });
    };
    return button(t(sides.length === 1 ? "ui-resign" : `ui-${by}-resigns`), resign, { class: "button danger" });
  });
  const cancel = button(t("ui-cancel"), () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(t("ui-resign-question"), h("div", { class: "row end" }, cancel, choices));
}
