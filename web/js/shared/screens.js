// The screens of a host whose device is the only one, which no guest needs to load.

export { sharedLobby } from "./lobby.js";
export { sceneScreen } from "./scene.js";
