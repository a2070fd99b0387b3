import { hex } from "../../src/common/hex.ts";
import { connect } from "../../src/node/index.ts";

/** Makes the account, and leaves its character in the dungeon, which is quick to draw. */
export async function prepareCharacter(sandbox, name) {
  const login = { account: name.toLowerCase(), password: "secret" };
  const bot = await connect({ ...sandbox, ...login, character: name, create: true });
  const arrived = new Promise((resolve) => bot.on("arrived", resolve));
  const { cell, x, y, z } = sandbox.places.dungeon;
  bot.say(`@teleloc ${hex(cell)} ${x} ${y} ${z}`);
  await arrived;
  await bot.close();
  return login;
}

/** Presses a button, and answers the browser's file dialog. */
export async function pick(tab, button, files) {
  const [dialog] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press(button)]);
  await dialog.setFiles(files);
}

export async function typeLogin({ page }, { account, password }) {
  await page.getByLabel("Account", { exact: true }).fill(account);
  await page.getByLabel("Password").fill(password);
}
