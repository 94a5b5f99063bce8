interface Window {
  /** The part of Tauri's global that the front end uses. */
  __TAURI__: {
    core: { invoke(command: "handle", args: { request: object }): Promise<{ value: any }> };
    event: { listen<T>(name: string, handler: (event: { payload: T }) => void): Promise<unknown> };
  };
  /** `Services` in `MainActivity.kt`. */
  DipanAndroid?: {
    catchBack(isOn: boolean): void;
    useLocalNetwork(): void;
    keepScreenOn(isOn: boolean): void;
    shareRecord(sgf: string): void;
    sharePicture(jpegInBase64: string): void;
    deleteCameraFiles(): void;
  };
}
