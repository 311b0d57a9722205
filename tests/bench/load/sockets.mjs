import WebSocket from "ws";
import { HOST } from "../peers/skirmish.mjs";

export const open = (port, path) =>
  new WebSocket(`ws://${HOST}:${port}${path}`, {
    perMessageDeflate: false,
    skipUTF8Validation: true,
  });
