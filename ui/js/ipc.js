/**
 * Connects the front end to Rust.
 * @import { Event, Request, Response, View } from "../types/ipc"
 */

/**
 * A request is answered by the response of its own name, or by a view if there is none.
 * @template {Request["type"]} Type
 * @typedef {Type extends Response["type"] ? Extract<Response, { type: Type, value: unknown }>["value"] : View} Answer
 */

const { app, core, event } = window.__TAURI__;

/**
 * Sends a request. A refused one rejects with a `SessionError`, and one whose file dialog the user
 * cancels gives `undefined`.
 * @template {Request} Sent
 * @param {Sent} request
 * @returns {Promise<Answer<Sent["type"]> | (Sent extends { title: string } ? undefined : never)>}
 */
export const ask = (request) => core.invoke("handle", { request }).then(({ value }) => value);

/** @type {(handler: (event: Event) => void) => Promise<unknown>} */
export const onEvent = (handler) =>
  event.listen("event", (/** @type {{ payload: Event }} */ { payload }) => handler(payload));

/** @param {() => unknown} handler */
export const onBackButton = (handler) => app.onBackButtonPress(handler);
