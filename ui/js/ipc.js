/**
 * Connects the front end to Rust.
 * @import { DeskRequest, DeskResponse, Event, Request, Response, View } from "../types/ipc"
 */

/**
 * A request is answered by the response of its own name, or by a view if there is none.
 * @template {Request["type"]} Type
 * @typedef {Type extends Response["type"] ? Extract<Response, { type: Type, value: unknown }>["value"] : View} Answer
 */

const { core, event } = window.__TAURI__;

/** Resolves to true once the teacher's PIN has been given. The refused request is then sent again. */
let askForPin = async () => false;

/**
 * Sends a request. A refused one rejects with a `SessionError`, and one whose file dialog the user
 * cancels gives `undefined`.
 * @template {Request} Sent
 * @param {Sent} request
 * @returns {Promise<Answer<Sent["type"]> | (Sent extends { title: string } ? undefined : never)>}
 */
export const ask = (request) =>
  core.invoke("handle", { request }).then(
    ({ value }) => value,
    async (error) => {
      if (error?.code === "pin_needed" && (await askForPin())) return ask(request);
      throw error;
    },
  );

/**
 * Sends one of the teacher's requests.
 * @template {DeskRequest} Sent
 * @param {Sent} request
 * @returns {Promise<Extract<DeskResponse, { type: Sent["type"] }>["value"]>}
 */
export const askDesk = (request) =>
  ask({ type: "desk", request }).then(({ value }) => /** @type {any} */ (value));

/** @param {typeof askForPin} handler */
export function onPinNeeded(handler) {
  askForPin = handler;
}

/** @type {(handler: (event: Event) => void) => Promise<unknown>} */
export const onEvent = (handler) =>
  event.listen("event", (/** @type {{ payload: Event }} */ { payload }) => handler(payload));
