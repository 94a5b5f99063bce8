/**
 * Sends the teacher's requests to Rust.
 * @import { DeskRequest, DeskResponse } from "../../types/ipc"
 */

import { ask } from "../ipc.js";

/**
 * @template {DeskRequest} Sent
 * @param {Sent} request
 * @returns {Promise<Extract<DeskResponse, { type: Sent["type"] }>["value"]>}
 */
export const askDesk = (request) =>
  ask({ type: "desk", request }).then(({ value }) => /** @type {any} */ (value));
