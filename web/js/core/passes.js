// The passes that this browser holds. A phone that is lent keeps its owner's beside the guest's.

import { recall, remember } from "./memory.js";

/**
 * A table screen is a member of its own, even in a player's browser.
 * @param {string} code @param {boolean} screen
 */
export const passKey = (code, screen) => `${screen ? "screen" : "room"}.${code}`;

/** The players' passes to a room, the one in use first. @param {string} code @returns {Pass[]} */
export const passesTo = (code) =>
  [recall(passKey(code, false)), ...(recall(`others.${code}`) ?? [])].filter(Boolean);

/** @param {Pass} pass */
const allBut = ({ room, token }) => passesTo(room).filter((other) => other.token !== token);

/** Makes this the pass that the room's link opens. @param {Pass} pass @param {boolean} screen */
export function usePass(pass, screen) {
  if (!screen) remember(`others.${pass.room}`, allBut(pass));
  remember(passKey(pass.room, screen), pass);
}

/** Another tab may have stored a newer one, which stays. @param {Pass} pass @param {boolean} screen */
export function dropPass(pass, screen) {
  const key = passKey(pass.room, screen);
  const current = recall(key)?.token;
  const others = allBut(pass).filter(({ token }) => token !== current);
  if (!screen) remember(`others.${pass.room}`, others);
  if (current === pass.token) remember(key, null);
}
