/** The part of Tauri's global that the front end uses. */
interface Window {
  __TAURI__: {
    core: { invoke<T>(command: string, args?: object): Promise<T> };
    event: { listen<T>(name: string, handler: (event: { payload: T }) => void): Promise<unknown> };
  };
}
